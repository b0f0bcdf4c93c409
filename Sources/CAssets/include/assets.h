#pragma once

struct asset {
    const char *_Nonnull path;
    const unsigned char *_Nonnull bytes;
    long size;
};

extern const struct asset *_Nonnull const embedded_assets;
extern const long embedded_asset_count;
