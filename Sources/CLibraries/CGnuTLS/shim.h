#include <gmp.h>
#include <gnutls/abstract.h>
#include <gnutls/crypto.h>
#include <nettle/bignum.h>
#include <nettle/ecc-curve.h>
#include <nettle/ecc.h>

#include "../loading.h"

#define GNUTLS_FUNCTIONS(EACH, library) \
    EACH(library, gnutls_aead_cipher_deinit) \
    EACH(library, gnutls_aead_cipher_encrypt) \
    EACH(library, gnutls_aead_cipher_init) \
    EACH(library, gnutls_decode_rs_value) \
    EACH(library, gnutls_hkdf_expand) \
    EACH(library, gnutls_hkdf_extract) \
    EACH(library, gnutls_privkey_deinit) \
    EACH(library, gnutls_privkey_export_ecc_raw) \
    EACH(library, gnutls_privkey_export_x509) \
    EACH(library, gnutls_privkey_generate) \
    EACH(library, gnutls_privkey_get_pk_algorithm) \
    EACH(library, gnutls_privkey_import_x509_raw) \
    EACH(library, gnutls_privkey_init) \
    EACH(library, gnutls_privkey_sign_data) \
    EACH(library, gnutls_strerror) \
    EACH(library, gnutls_x509_privkey_deinit) \
    EACH(library, gnutls_x509_privkey_export2)
FUNCTION_TABLE(gnutls, GNUTLS_FUNCTIONS)

// ECDH on P-256, which GnuTLS has only from 3.8.2. Nettle's names are macros, which Swift cannot call.
// Each number is 32 bytes. It returns 0 if the point is not on the curve.
static inline int p256_shared_secret(const uint8_t *scalar, const uint8_t *x, const uint8_t *y, uint8_t *secret)
{
    const struct ecc_curve *curve = FOUND(hogweed, nettle_get_secp_256r1)();
    struct ecc_scalar own;
    struct ecc_point theirs, product;
    mpz_t k, px, py;
    FOUND(hogweed, nettle_mpz_init_set_str_256_u)(k, 32, scalar);
    FOUND(hogweed, nettle_mpz_init_set_str_256_u)(px, 32, x);
    FOUND(hogweed, nettle_mpz_init_set_str_256_u)(py, 32, y);
    FOUND(hogweed, ecc_scalar_init)(&own, curve);
    FOUND(hogweed, ecc_point_init)(&theirs, curve);
    FOUND(hogweed, ecc_point_init)(&product, curve);
    int is_valid = FOUND(hogweed, ecc_scalar_set)(&own, k) && FOUND(hogweed, ecc_point_set)(&theirs, px, py);
    if (is_valid) {
        FOUND(hogweed, ecc_point_mul)(&product, &own, &theirs);
        FOUND(hogweed, ecc_point_get)(&product, px, py);
        FOUND(hogweed, nettle_mpz_get_str_256)(32, secret, px);
    }
    FOUND(hogweed, ecc_point_clear)(&product);
    FOUND(hogweed, ecc_point_clear)(&theirs);
    FOUND(hogweed, ecc_scalar_clear)(&own);
    FOUND(hogweed, mpz_clears)(k, px, py, NULL);
    return is_valid;
}

static inline void free_gnutls(void *memory) { (*FOUND(gnutls, gnutls_free))(memory); }
