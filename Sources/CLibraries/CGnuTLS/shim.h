#include <gmp.h>
#include <gnutls/abstract.h>
#include <gnutls/crypto.h>
#include <nettle/bignum.h>
#include <nettle/ecc-curve.h>
#include <nettle/ecc.h>

// ECDH on P-256, which GnuTLS has only from 3.8.2. Nettle's names are macros, which Swift cannot call.
// Each number is 32 bytes. It returns 0 if the point is not on the curve.
static inline int p256_shared_secret(const uint8_t *scalar, const uint8_t *x, const uint8_t *y, uint8_t *secret)
{
    const struct ecc_curve *curve = nettle_get_secp_256r1();
    struct ecc_scalar own;
    struct ecc_point theirs, product;
    mpz_t k, px, py;
    nettle_mpz_init_set_str_256_u(k, 32, scalar);
    nettle_mpz_init_set_str_256_u(px, 32, x);
    nettle_mpz_init_set_str_256_u(py, 32, y);
    ecc_scalar_init(&own, curve);
    ecc_point_init(&theirs, curve);
    ecc_point_init(&product, curve);
    int is_valid = ecc_scalar_set(&own, k) && ecc_point_set(&theirs, px, py);
    if (is_valid) {
        ecc_point_mul(&product, &own, &theirs);
        ecc_point_get(&product, px, py);
        nettle_mpz_get_str_256(32, secret, px);
    }
    ecc_point_clear(&product);
    ecc_point_clear(&theirs);
    ecc_scalar_clear(&own);
    mpz_clears(k, px, py, NULL);
    return is_valid;
}

static inline void free_gnutls(void *memory) { gnutls_free(memory); }
