/* Generated from tools/generate/routines.py; do not edit. */
/* clang-format off */
#include "python/binding/routine_table.h"

static dagblas_status call_srotg(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_srotg(ctx, a[0].p, a[1].p, a[2].p, a[3].p, request); }
static dagblas_status call_drotg(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_drotg(ctx, a[0].p, a[1].p, a[2].p, a[3].p, request); }
static dagblas_status call_crotg(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_crotg(ctx, a[0].p, a[1].p, a[2].p, a[3].p, request); }
static dagblas_status call_zrotg(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_zrotg(ctx, a[0].p, a[1].p, a[2].p, a[3].p, request); }
static dagblas_status call_srotmg(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_srotmg(ctx, a[0].p, a[1].p, a[2].p, a[3].s, a[4].p, request); }
static dagblas_status call_drotmg(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_drotmg(ctx, a[0].p, a[1].p, a[2].p, a[3].d, a[4].p, request); }
static dagblas_status call_srot(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_srot(ctx, a[0].i, a[1].p, a[2].i, a[3].p, a[4].i, a[5].s, a[6].s, request); }
static dagblas_status call_drot(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_drot(ctx, a[0].i, a[1].p, a[2].i, a[3].p, a[4].i, a[5].d, a[6].d, request); }
static dagblas_status call_csrot(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_csrot(ctx, a[0].i, a[1].p, a[2].i, a[3].p, a[4].i, a[5].s, a[6].s, request); }
static dagblas_status call_zdrot(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_zdrot(ctx, a[0].i, a[1].p, a[2].i, a[3].p, a[4].i, a[5].d, a[6].d, request); }
static dagblas_status call_srotm(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_srotm(ctx, a[0].i, a[1].p, a[2].i, a[3].p, a[4].i, a[5].p, request); }
static dagblas_status call_drotm(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_drotm(ctx, a[0].i, a[1].p, a[2].i, a[3].p, a[4].i, a[5].p, request); }
static dagblas_status call_hswap(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_hswap(ctx, a[0].i, a[1].p, a[2].i, a[3].p, a[4].i, request); }
static dagblas_status call_sswap(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_sswap(ctx, a[0].i, a[1].p, a[2].i, a[3].p, a[4].i, request); }
static dagblas_status call_dswap(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_dswap(ctx, a[0].i, a[1].p, a[2].i, a[3].p, a[4].i, request); }
static dagblas_status call_cswap(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_cswap(ctx, a[0].i, a[1].p, a[2].i, a[3].p, a[4].i, request); }
static dagblas_status call_zswap(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_zswap(ctx, a[0].i, a[1].p, a[2].i, a[3].p, a[4].i, request); }
static dagblas_status call_hscal(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_hscal(ctx, a[0].i, a[1].s, a[2].p, a[3].i, request); }
static dagblas_status call_sscal(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_sscal(ctx, a[0].i, a[1].s, a[2].p, a[3].i, request); }
static dagblas_status call_dscal(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_dscal(ctx, a[0].i, a[1].d, a[2].p, a[3].i, request); }
static dagblas_status call_cscal(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_cscal(ctx, a[0].i, a[1].c, a[2].p, a[3].i, request); }
static dagblas_status call_zscal(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_zscal(ctx, a[0].i, a[1].z, a[2].p, a[3].i, request); }
static dagblas_status call_csscal(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_csscal(ctx, a[0].i, a[1].s, a[2].p, a[3].i, request); }
static dagblas_status call_zdscal(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_zdscal(ctx, a[0].i, a[1].d, a[2].p, a[3].i, request); }
static dagblas_status call_hcopy(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_hcopy(ctx, a[0].i, a[1].p, a[2].i, a[3].p, a[4].i, request); }
static dagblas_status call_scopy(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_scopy(ctx, a[0].i, a[1].p, a[2].i, a[3].p, a[4].i, request); }
static dagblas_status call_dcopy(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_dcopy(ctx, a[0].i, a[1].p, a[2].i, a[3].p, a[4].i, request); }
static dagblas_status call_ccopy(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_ccopy(ctx, a[0].i, a[1].p, a[2].i, a[3].p, a[4].i, request); }
static dagblas_status call_zcopy(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_zcopy(ctx, a[0].i, a[1].p, a[2].i, a[3].p, a[4].i, request); }
static dagblas_status call_haxpy(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_haxpy(ctx, a[0].i, a[1].s, a[2].p, a[3].i, a[4].p, a[5].i, request); }
static dagblas_status call_saxpy(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_saxpy(ctx, a[0].i, a[1].s, a[2].p, a[3].i, a[4].p, a[5].i, request); }
static dagblas_status call_daxpy(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_daxpy(ctx, a[0].i, a[1].d, a[2].p, a[3].i, a[4].p, a[5].i, request); }
static dagblas_status call_caxpy(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_caxpy(ctx, a[0].i, a[1].c, a[2].p, a[3].i, a[4].p, a[5].i, request); }
static dagblas_status call_zaxpy(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_zaxpy(ctx, a[0].i, a[1].z, a[2].p, a[3].i, a[4].p, a[5].i, request); }
static dagblas_status call_haxpby(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_haxpby(ctx, a[0].i, a[1].s, a[2].p, a[3].i, a[4].s, a[5].p, a[6].i, request); }
static dagblas_status call_saxpby(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_saxpby(ctx, a[0].i, a[1].s, a[2].p, a[3].i, a[4].s, a[5].p, a[6].i, request); }
static dagblas_status call_daxpby(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_daxpby(ctx, a[0].i, a[1].d, a[2].p, a[3].i, a[4].d, a[5].p, a[6].i, request); }
static dagblas_status call_caxpby(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_caxpby(ctx, a[0].i, a[1].c, a[2].p, a[3].i, a[4].c, a[5].p, a[6].i, request); }
static dagblas_status call_zaxpby(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_zaxpby(ctx, a[0].i, a[1].z, a[2].p, a[3].i, a[4].z, a[5].p, a[6].i, request); }
static dagblas_status call_hdot(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_hdot(ctx, a[0].i, a[1].p, a[2].i, a[3].p, a[4].i, a[5].p, request); }
static dagblas_status call_sdot(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_sdot(ctx, a[0].i, a[1].p, a[2].i, a[3].p, a[4].i, a[5].p, request); }
static dagblas_status call_ddot(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_ddot(ctx, a[0].i, a[1].p, a[2].i, a[3].p, a[4].i, a[5].p, request); }
static dagblas_status call_cdotu(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_cdotu(ctx, a[0].i, a[1].p, a[2].i, a[3].p, a[4].i, a[5].p, request); }
static dagblas_status call_zdotu(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_zdotu(ctx, a[0].i, a[1].p, a[2].i, a[3].p, a[4].i, a[5].p, request); }
static dagblas_status call_cdotc(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_cdotc(ctx, a[0].i, a[1].p, a[2].i, a[3].p, a[4].i, a[5].p, request); }
static dagblas_status call_zdotc(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_zdotc(ctx, a[0].i, a[1].p, a[2].i, a[3].p, a[4].i, a[5].p, request); }
static dagblas_status call_sdsdot(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_sdsdot(ctx, a[0].i, a[1].s, a[2].p, a[3].i, a[4].p, a[5].i, a[6].p, request); }
static dagblas_status call_dsdot(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_dsdot(ctx, a[0].i, a[1].p, a[2].i, a[3].p, a[4].i, a[5].p, request); }
static dagblas_status call_hnrm2(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_hnrm2(ctx, a[0].i, a[1].p, a[2].i, a[3].p, request); }
static dagblas_status call_snrm2(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_snrm2(ctx, a[0].i, a[1].p, a[2].i, a[3].p, request); }
static dagblas_status call_dnrm2(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_dnrm2(ctx, a[0].i, a[1].p, a[2].i, a[3].p, request); }
static dagblas_status call_scnrm2(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_scnrm2(ctx, a[0].i, a[1].p, a[2].i, a[3].p, request); }
static dagblas_status call_dznrm2(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_dznrm2(ctx, a[0].i, a[1].p, a[2].i, a[3].p, request); }
static dagblas_status call_hasum(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_hasum(ctx, a[0].i, a[1].p, a[2].i, a[3].p, request); }
static dagblas_status call_sasum(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_sasum(ctx, a[0].i, a[1].p, a[2].i, a[3].p, request); }
static dagblas_status call_dasum(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_dasum(ctx, a[0].i, a[1].p, a[2].i, a[3].p, request); }
static dagblas_status call_scasum(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_scasum(ctx, a[0].i, a[1].p, a[2].i, a[3].p, request); }
static dagblas_status call_dzasum(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_dzasum(ctx, a[0].i, a[1].p, a[2].i, a[3].p, request); }
static dagblas_status call_hsum(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_hsum(ctx, a[0].i, a[1].p, a[2].i, a[3].p, request); }
static dagblas_status call_ssum(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_ssum(ctx, a[0].i, a[1].p, a[2].i, a[3].p, request); }
static dagblas_status call_dsum(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_dsum(ctx, a[0].i, a[1].p, a[2].i, a[3].p, request); }
static dagblas_status call_scsum(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_scsum(ctx, a[0].i, a[1].p, a[2].i, a[3].p, request); }
static dagblas_status call_dzsum(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_dzsum(ctx, a[0].i, a[1].p, a[2].i, a[3].p, request); }
static dagblas_status call_ihamax(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_ihamax(ctx, a[0].i, a[1].p, a[2].i, a[3].p, request); }
static dagblas_status call_isamax(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_isamax(ctx, a[0].i, a[1].p, a[2].i, a[3].p, request); }
static dagblas_status call_idamax(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_idamax(ctx, a[0].i, a[1].p, a[2].i, a[3].p, request); }
static dagblas_status call_icamax(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_icamax(ctx, a[0].i, a[1].p, a[2].i, a[3].p, request); }
static dagblas_status call_izamax(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_izamax(ctx, a[0].i, a[1].p, a[2].i, a[3].p, request); }
static dagblas_status call_ihamin(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_ihamin(ctx, a[0].i, a[1].p, a[2].i, a[3].p, request); }
static dagblas_status call_isamin(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_isamin(ctx, a[0].i, a[1].p, a[2].i, a[3].p, request); }
static dagblas_status call_idamin(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_idamin(ctx, a[0].i, a[1].p, a[2].i, a[3].p, request); }
static dagblas_status call_icamin(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_icamin(ctx, a[0].i, a[1].p, a[2].i, a[3].p, request); }
static dagblas_status call_izamin(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_izamin(ctx, a[0].i, a[1].p, a[2].i, a[3].p, request); }
static dagblas_status call_ihmax(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_ihmax(ctx, a[0].i, a[1].p, a[2].i, a[3].p, request); }
static dagblas_status call_ismax(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_ismax(ctx, a[0].i, a[1].p, a[2].i, a[3].p, request); }
static dagblas_status call_idmax(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_idmax(ctx, a[0].i, a[1].p, a[2].i, a[3].p, request); }
static dagblas_status call_icmax(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_icmax(ctx, a[0].i, a[1].p, a[2].i, a[3].p, request); }
static dagblas_status call_izmax(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_izmax(ctx, a[0].i, a[1].p, a[2].i, a[3].p, request); }
static dagblas_status call_ihmin(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_ihmin(ctx, a[0].i, a[1].p, a[2].i, a[3].p, request); }
static dagblas_status call_ismin(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_ismin(ctx, a[0].i, a[1].p, a[2].i, a[3].p, request); }
static dagblas_status call_idmin(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_idmin(ctx, a[0].i, a[1].p, a[2].i, a[3].p, request); }
static dagblas_status call_icmin(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_icmin(ctx, a[0].i, a[1].p, a[2].i, a[3].p, request); }
static dagblas_status call_izmin(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_izmin(ctx, a[0].i, a[1].p, a[2].i, a[3].p, request); }
static dagblas_status call_haxpy_indirect(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_haxpy_indirect(ctx, a[0].i, a[1].s, a[2].p, a[3].p, a[4].p, a[5].i, a[6].p,
        a[7].i, request); }
static dagblas_status call_saxpy_indirect(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_saxpy_indirect(ctx, a[0].i, a[1].s, a[2].p, a[3].p, a[4].p, a[5].i, a[6].p,
        a[7].i, request); }
static dagblas_status call_daxpy_indirect(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_daxpy_indirect(ctx, a[0].i, a[1].d, a[2].p, a[3].p, a[4].p, a[5].i, a[6].p,
        a[7].i, request); }
static dagblas_status call_caxpy_indirect(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_caxpy_indirect(ctx, a[0].i, a[1].c, a[2].p, a[3].p, a[4].p, a[5].i, a[6].p,
        a[7].i, request); }
static dagblas_status call_zaxpy_indirect(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_zaxpy_indirect(ctx, a[0].i, a[1].z, a[2].p, a[3].p, a[4].p, a[5].i, a[6].p,
        a[7].i, request); }
static dagblas_status call_haypx_indirect(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_haypx_indirect(ctx, a[0].i, a[1].s, a[2].p, a[3].i, a[4].s, a[5].p, a[6].p,
        a[7].p, a[8].i, request); }
static dagblas_status call_saypx_indirect(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_saypx_indirect(ctx, a[0].i, a[1].s, a[2].p, a[3].i, a[4].s, a[5].p, a[6].p,
        a[7].p, a[8].i, request); }
static dagblas_status call_daypx_indirect(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_daypx_indirect(ctx, a[0].i, a[1].d, a[2].p, a[3].i, a[4].d, a[5].p, a[6].p,
        a[7].p, a[8].i, request); }
static dagblas_status call_caypx_indirect(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_caypx_indirect(ctx, a[0].i, a[1].c, a[2].p, a[3].i, a[4].c, a[5].p, a[6].p,
        a[7].p, a[8].i, request); }
static dagblas_status call_zaypx_indirect(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_zaypx_indirect(ctx, a[0].i, a[1].z, a[2].p, a[3].i, a[4].z, a[5].p, a[6].p,
        a[7].p, a[8].i, request); }
static dagblas_status call_haxpby_indirect(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_haxpby_indirect(ctx, a[0].i, a[1].s, a[2].p, a[3].p, a[4].i, a[5].s, a[6].p,
        a[7].p, a[8].i, request); }
static dagblas_status call_saxpby_indirect(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_saxpby_indirect(ctx, a[0].i, a[1].s, a[2].p, a[3].p, a[4].i, a[5].s, a[6].p,
        a[7].p, a[8].i, request); }
static dagblas_status call_daxpby_indirect(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_daxpby_indirect(ctx, a[0].i, a[1].d, a[2].p, a[3].p, a[4].i, a[5].d, a[6].p,
        a[7].p, a[8].i, request); }
static dagblas_status call_caxpby_indirect(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_caxpby_indirect(ctx, a[0].i, a[1].c, a[2].p, a[3].p, a[4].i, a[5].c, a[6].p,
        a[7].p, a[8].i, request); }
static dagblas_status call_zaxpby_indirect(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_zaxpby_indirect(ctx, a[0].i, a[1].z, a[2].p, a[3].p, a[4].i, a[5].z, a[6].p,
        a[7].p, a[8].i, request); }
static dagblas_status call_hscal_indirect(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_hscal_indirect(ctx, a[0].i, a[1].s, a[2].p, a[3].p, a[4].p, a[5].i, request); }
static dagblas_status call_sscal_indirect(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_sscal_indirect(ctx, a[0].i, a[1].s, a[2].p, a[3].p, a[4].p, a[5].i, request); }
static dagblas_status call_dscal_indirect(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_dscal_indirect(ctx, a[0].i, a[1].d, a[2].p, a[3].p, a[4].p, a[5].i, request); }
static dagblas_status call_cscal_indirect(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_cscal_indirect(ctx, a[0].i, a[1].c, a[2].p, a[3].p, a[4].p, a[5].i, request); }
static dagblas_status call_zscal_indirect(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_zscal_indirect(ctx, a[0].i, a[1].z, a[2].p, a[3].p, a[4].p, a[5].i, request); }
static dagblas_status call_csscal_indirect(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_csscal_indirect(ctx, a[0].i, a[1].s, a[2].p, a[3].p, a[4].p, a[5].i, request); }
static dagblas_status call_zdscal_indirect(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_zdscal_indirect(ctx, a[0].i, a[1].d, a[2].p, a[3].p, a[4].p, a[5].i, request); }
static dagblas_status call_hscalar_add(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_hscalar_add(ctx, a[0].s, a[1].p, a[2].s, a[3].p, a[4].p, request); }
static dagblas_status call_sscalar_add(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_sscalar_add(ctx, a[0].s, a[1].p, a[2].s, a[3].p, a[4].p, request); }
static dagblas_status call_dscalar_add(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_dscalar_add(ctx, a[0].d, a[1].p, a[2].d, a[3].p, a[4].p, request); }
static dagblas_status call_cscalar_add(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_cscalar_add(ctx, a[0].c, a[1].p, a[2].c, a[3].p, a[4].p, request); }
static dagblas_status call_zscalar_add(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_zscalar_add(ctx, a[0].z, a[1].p, a[2].z, a[3].p, a[4].p, request); }
static dagblas_status call_hscalar_mul(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_hscalar_mul(ctx, a[0].s, a[1].p, a[2].p, a[3].p, request); }
static dagblas_status call_sscalar_mul(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_sscalar_mul(ctx, a[0].s, a[1].p, a[2].p, a[3].p, request); }
static dagblas_status call_dscalar_mul(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_dscalar_mul(ctx, a[0].d, a[1].p, a[2].p, a[3].p, request); }
static dagblas_status call_cscalar_mul(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_cscalar_mul(ctx, a[0].c, a[1].p, a[2].p, a[3].p, request); }
static dagblas_status call_zscalar_mul(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_zscalar_mul(ctx, a[0].z, a[1].p, a[2].p, a[3].p, request); }
static dagblas_status call_hscalar_div(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_hscalar_div(ctx, a[0].s, a[1].p, a[2].p, a[3].p, request); }
static dagblas_status call_sscalar_div(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_sscalar_div(ctx, a[0].s, a[1].p, a[2].p, a[3].p, request); }
static dagblas_status call_dscalar_div(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_dscalar_div(ctx, a[0].d, a[1].p, a[2].p, a[3].p, request); }
static dagblas_status call_cscalar_div(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_cscalar_div(ctx, a[0].c, a[1].p, a[2].p, a[3].p, request); }
static dagblas_status call_zscalar_div(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_zscalar_div(ctx, a[0].z, a[1].p, a[2].p, a[3].p, request); }
static dagblas_status call_hscalar_sqrt(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_hscalar_sqrt(ctx, a[0].p, a[1].p, request); }
static dagblas_status call_sscalar_sqrt(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_sscalar_sqrt(ctx, a[0].p, a[1].p, request); }
static dagblas_status call_dscalar_sqrt(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_dscalar_sqrt(ctx, a[0].p, a[1].p, request); }
static dagblas_status call_hgemv(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_hgemv(ctx, (dagblas_layout)a[0].i, (dagblas_transpose)a[1].i, a[2].i, a[3].i,
        a[4].s, a[5].p, a[6].i, a[7].p, a[8].i, a[9].s, a[10].p, a[11].i, request); }
static dagblas_status call_sgemv(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_sgemv(ctx, (dagblas_layout)a[0].i, (dagblas_transpose)a[1].i, a[2].i, a[3].i,
        a[4].s, a[5].p, a[6].i, a[7].p, a[8].i, a[9].s, a[10].p, a[11].i, request); }
static dagblas_status call_dgemv(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_dgemv(ctx, (dagblas_layout)a[0].i, (dagblas_transpose)a[1].i, a[2].i, a[3].i,
        a[4].d, a[5].p, a[6].i, a[7].p, a[8].i, a[9].d, a[10].p, a[11].i, request); }
static dagblas_status call_cgemv(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_cgemv(ctx, (dagblas_layout)a[0].i, (dagblas_transpose)a[1].i, a[2].i, a[3].i,
        a[4].c, a[5].p, a[6].i, a[7].p, a[8].i, a[9].c, a[10].p, a[11].i, request); }
static dagblas_status call_zgemv(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_zgemv(ctx, (dagblas_layout)a[0].i, (dagblas_transpose)a[1].i, a[2].i, a[3].i,
        a[4].z, a[5].p, a[6].i, a[7].p, a[8].i, a[9].z, a[10].p, a[11].i, request); }
static dagblas_status call_hgbmv(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_hgbmv(ctx, (dagblas_layout)a[0].i, (dagblas_transpose)a[1].i, a[2].i, a[3].i,
        a[4].i, a[5].i, a[6].s, a[7].p, a[8].i, a[9].p, a[10].i, a[11].s, a[12].p, a[13].i,
        request); }
static dagblas_status call_sgbmv(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_sgbmv(ctx, (dagblas_layout)a[0].i, (dagblas_transpose)a[1].i, a[2].i, a[3].i,
        a[4].i, a[5].i, a[6].s, a[7].p, a[8].i, a[9].p, a[10].i, a[11].s, a[12].p, a[13].i,
        request); }
static dagblas_status call_dgbmv(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_dgbmv(ctx, (dagblas_layout)a[0].i, (dagblas_transpose)a[1].i, a[2].i, a[3].i,
        a[4].i, a[5].i, a[6].d, a[7].p, a[8].i, a[9].p, a[10].i, a[11].d, a[12].p, a[13].i,
        request); }
static dagblas_status call_cgbmv(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_cgbmv(ctx, (dagblas_layout)a[0].i, (dagblas_transpose)a[1].i, a[2].i, a[3].i,
        a[4].i, a[5].i, a[6].c, a[7].p, a[8].i, a[9].p, a[10].i, a[11].c, a[12].p, a[13].i,
        request); }
static dagblas_status call_zgbmv(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_zgbmv(ctx, (dagblas_layout)a[0].i, (dagblas_transpose)a[1].i, a[2].i, a[3].i,
        a[4].i, a[5].i, a[6].z, a[7].p, a[8].i, a[9].p, a[10].i, a[11].z, a[12].p, a[13].i,
        request); }
static dagblas_status call_hsymv(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_hsymv(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i, a[2].i, a[3].s, a[4].p,
        a[5].i, a[6].p, a[7].i, a[8].s, a[9].p, a[10].i, request); }
static dagblas_status call_ssymv(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_ssymv(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i, a[2].i, a[3].s, a[4].p,
        a[5].i, a[6].p, a[7].i, a[8].s, a[9].p, a[10].i, request); }
static dagblas_status call_dsymv(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_dsymv(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i, a[2].i, a[3].d, a[4].p,
        a[5].i, a[6].p, a[7].i, a[8].d, a[9].p, a[10].i, request); }
static dagblas_status call_hsbmv(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_hsbmv(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i, a[2].i, a[3].i, a[4].s,
        a[5].p, a[6].i, a[7].p, a[8].i, a[9].s, a[10].p, a[11].i, request); }
static dagblas_status call_ssbmv(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_ssbmv(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i, a[2].i, a[3].i, a[4].s,
        a[5].p, a[6].i, a[7].p, a[8].i, a[9].s, a[10].p, a[11].i, request); }
static dagblas_status call_dsbmv(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_dsbmv(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i, a[2].i, a[3].i, a[4].d,
        a[5].p, a[6].i, a[7].p, a[8].i, a[9].d, a[10].p, a[11].i, request); }
static dagblas_status call_hspmv(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_hspmv(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i, a[2].i, a[3].s, a[4].p,
        a[5].p, a[6].i, a[7].s, a[8].p, a[9].i, request); }
static dagblas_status call_sspmv(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_sspmv(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i, a[2].i, a[3].s, a[4].p,
        a[5].p, a[6].i, a[7].s, a[8].p, a[9].i, request); }
static dagblas_status call_dspmv(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_dspmv(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i, a[2].i, a[3].d, a[4].p,
        a[5].p, a[6].i, a[7].d, a[8].p, a[9].i, request); }
static dagblas_status call_chemv(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_chemv(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i, a[2].i, a[3].c, a[4].p,
        a[5].i, a[6].p, a[7].i, a[8].c, a[9].p, a[10].i, request); }
static dagblas_status call_zhemv(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_zhemv(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i, a[2].i, a[3].z, a[4].p,
        a[5].i, a[6].p, a[7].i, a[8].z, a[9].p, a[10].i, request); }
static dagblas_status call_chbmv(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_chbmv(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i, a[2].i, a[3].i, a[4].c,
        a[5].p, a[6].i, a[7].p, a[8].i, a[9].c, a[10].p, a[11].i, request); }
static dagblas_status call_zhbmv(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_zhbmv(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i, a[2].i, a[3].i, a[4].z,
        a[5].p, a[6].i, a[7].p, a[8].i, a[9].z, a[10].p, a[11].i, request); }
static dagblas_status call_chpmv(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_chpmv(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i, a[2].i, a[3].c, a[4].p,
        a[5].p, a[6].i, a[7].c, a[8].p, a[9].i, request); }
static dagblas_status call_zhpmv(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_zhpmv(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i, a[2].i, a[3].z, a[4].p,
        a[5].p, a[6].i, a[7].z, a[8].p, a[9].i, request); }
static dagblas_status call_htrmv(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_htrmv(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i,
        (dagblas_transpose)a[2].i, (dagblas_diag)a[3].i, a[4].i, a[5].p, a[6].i, a[7].p, a[8].i,
        request); }
static dagblas_status call_strmv(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_strmv(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i,
        (dagblas_transpose)a[2].i, (dagblas_diag)a[3].i, a[4].i, a[5].p, a[6].i, a[7].p, a[8].i,
        request); }
static dagblas_status call_dtrmv(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_dtrmv(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i,
        (dagblas_transpose)a[2].i, (dagblas_diag)a[3].i, a[4].i, a[5].p, a[6].i, a[7].p, a[8].i,
        request); }
static dagblas_status call_ctrmv(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_ctrmv(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i,
        (dagblas_transpose)a[2].i, (dagblas_diag)a[3].i, a[4].i, a[5].p, a[6].i, a[7].p, a[8].i,
        request); }
static dagblas_status call_ztrmv(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_ztrmv(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i,
        (dagblas_transpose)a[2].i, (dagblas_diag)a[3].i, a[4].i, a[5].p, a[6].i, a[7].p, a[8].i,
        request); }
static dagblas_status call_htbmv(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_htbmv(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i,
        (dagblas_transpose)a[2].i, (dagblas_diag)a[3].i, a[4].i, a[5].i, a[6].p, a[7].i, a[8].p,
        a[9].i, request); }
static dagblas_status call_stbmv(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_stbmv(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i,
        (dagblas_transpose)a[2].i, (dagblas_diag)a[3].i, a[4].i, a[5].i, a[6].p, a[7].i, a[8].p,
        a[9].i, request); }
static dagblas_status call_dtbmv(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_dtbmv(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i,
        (dagblas_transpose)a[2].i, (dagblas_diag)a[3].i, a[4].i, a[5].i, a[6].p, a[7].i, a[8].p,
        a[9].i, request); }
static dagblas_status call_ctbmv(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_ctbmv(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i,
        (dagblas_transpose)a[2].i, (dagblas_diag)a[3].i, a[4].i, a[5].i, a[6].p, a[7].i, a[8].p,
        a[9].i, request); }
static dagblas_status call_ztbmv(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_ztbmv(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i,
        (dagblas_transpose)a[2].i, (dagblas_diag)a[3].i, a[4].i, a[5].i, a[6].p, a[7].i, a[8].p,
        a[9].i, request); }
static dagblas_status call_htpmv(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_htpmv(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i,
        (dagblas_transpose)a[2].i, (dagblas_diag)a[3].i, a[4].i, a[5].p, a[6].p, a[7].i, request); }
static dagblas_status call_stpmv(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_stpmv(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i,
        (dagblas_transpose)a[2].i, (dagblas_diag)a[3].i, a[4].i, a[5].p, a[6].p, a[7].i, request); }
static dagblas_status call_dtpmv(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_dtpmv(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i,
        (dagblas_transpose)a[2].i, (dagblas_diag)a[3].i, a[4].i, a[5].p, a[6].p, a[7].i, request); }
static dagblas_status call_ctpmv(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_ctpmv(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i,
        (dagblas_transpose)a[2].i, (dagblas_diag)a[3].i, a[4].i, a[5].p, a[6].p, a[7].i, request); }
static dagblas_status call_ztpmv(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_ztpmv(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i,
        (dagblas_transpose)a[2].i, (dagblas_diag)a[3].i, a[4].i, a[5].p, a[6].p, a[7].i, request); }
static dagblas_status call_htrsv(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_htrsv(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i,
        (dagblas_transpose)a[2].i, (dagblas_diag)a[3].i, a[4].i, a[5].p, a[6].i, a[7].p, a[8].i,
        request); }
static dagblas_status call_strsv(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_strsv(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i,
        (dagblas_transpose)a[2].i, (dagblas_diag)a[3].i, a[4].i, a[5].p, a[6].i, a[7].p, a[8].i,
        request); }
static dagblas_status call_dtrsv(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_dtrsv(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i,
        (dagblas_transpose)a[2].i, (dagblas_diag)a[3].i, a[4].i, a[5].p, a[6].i, a[7].p, a[8].i,
        request); }
static dagblas_status call_ctrsv(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_ctrsv(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i,
        (dagblas_transpose)a[2].i, (dagblas_diag)a[3].i, a[4].i, a[5].p, a[6].i, a[7].p, a[8].i,
        request); }
static dagblas_status call_ztrsv(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_ztrsv(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i,
        (dagblas_transpose)a[2].i, (dagblas_diag)a[3].i, a[4].i, a[5].p, a[6].i, a[7].p, a[8].i,
        request); }
static dagblas_status call_htbsv(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_htbsv(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i,
        (dagblas_transpose)a[2].i, (dagblas_diag)a[3].i, a[4].i, a[5].i, a[6].p, a[7].i, a[8].p,
        a[9].i, request); }
static dagblas_status call_stbsv(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_stbsv(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i,
        (dagblas_transpose)a[2].i, (dagblas_diag)a[3].i, a[4].i, a[5].i, a[6].p, a[7].i, a[8].p,
        a[9].i, request); }
static dagblas_status call_dtbsv(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_dtbsv(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i,
        (dagblas_transpose)a[2].i, (dagblas_diag)a[3].i, a[4].i, a[5].i, a[6].p, a[7].i, a[8].p,
        a[9].i, request); }
static dagblas_status call_ctbsv(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_ctbsv(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i,
        (dagblas_transpose)a[2].i, (dagblas_diag)a[3].i, a[4].i, a[5].i, a[6].p, a[7].i, a[8].p,
        a[9].i, request); }
static dagblas_status call_ztbsv(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_ztbsv(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i,
        (dagblas_transpose)a[2].i, (dagblas_diag)a[3].i, a[4].i, a[5].i, a[6].p, a[7].i, a[8].p,
        a[9].i, request); }
static dagblas_status call_htpsv(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_htpsv(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i,
        (dagblas_transpose)a[2].i, (dagblas_diag)a[3].i, a[4].i, a[5].p, a[6].p, a[7].i, request); }
static dagblas_status call_stpsv(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_stpsv(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i,
        (dagblas_transpose)a[2].i, (dagblas_diag)a[3].i, a[4].i, a[5].p, a[6].p, a[7].i, request); }
static dagblas_status call_dtpsv(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_dtpsv(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i,
        (dagblas_transpose)a[2].i, (dagblas_diag)a[3].i, a[4].i, a[5].p, a[6].p, a[7].i, request); }
static dagblas_status call_ctpsv(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_ctpsv(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i,
        (dagblas_transpose)a[2].i, (dagblas_diag)a[3].i, a[4].i, a[5].p, a[6].p, a[7].i, request); }
static dagblas_status call_ztpsv(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_ztpsv(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i,
        (dagblas_transpose)a[2].i, (dagblas_diag)a[3].i, a[4].i, a[5].p, a[6].p, a[7].i, request); }
static dagblas_status call_hger(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_hger(ctx, (dagblas_layout)a[0].i, a[1].i, a[2].i, a[3].s, a[4].p, a[5].i, a[6].p,
        a[7].i, a[8].p, a[9].i, request); }
static dagblas_status call_sger(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_sger(ctx, (dagblas_layout)a[0].i, a[1].i, a[2].i, a[3].s, a[4].p, a[5].i, a[6].p,
        a[7].i, a[8].p, a[9].i, request); }
static dagblas_status call_dger(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_dger(ctx, (dagblas_layout)a[0].i, a[1].i, a[2].i, a[3].d, a[4].p, a[5].i, a[6].p,
        a[7].i, a[8].p, a[9].i, request); }
static dagblas_status call_cgeru(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_cgeru(ctx, (dagblas_layout)a[0].i, a[1].i, a[2].i, a[3].c, a[4].p, a[5].i,
        a[6].p, a[7].i, a[8].p, a[9].i, request); }
static dagblas_status call_zgeru(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_zgeru(ctx, (dagblas_layout)a[0].i, a[1].i, a[2].i, a[3].z, a[4].p, a[5].i,
        a[6].p, a[7].i, a[8].p, a[9].i, request); }
static dagblas_status call_cgerc(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_cgerc(ctx, (dagblas_layout)a[0].i, a[1].i, a[2].i, a[3].c, a[4].p, a[5].i,
        a[6].p, a[7].i, a[8].p, a[9].i, request); }
static dagblas_status call_zgerc(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_zgerc(ctx, (dagblas_layout)a[0].i, a[1].i, a[2].i, a[3].z, a[4].p, a[5].i,
        a[6].p, a[7].i, a[8].p, a[9].i, request); }
static dagblas_status call_hsyr(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_hsyr(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i, a[2].i, a[3].s, a[4].p,
        a[5].i, a[6].p, a[7].i, request); }
static dagblas_status call_ssyr(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_ssyr(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i, a[2].i, a[3].s, a[4].p,
        a[5].i, a[6].p, a[7].i, request); }
static dagblas_status call_dsyr(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_dsyr(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i, a[2].i, a[3].d, a[4].p,
        a[5].i, a[6].p, a[7].i, request); }
static dagblas_status call_hspr(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_hspr(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i, a[2].i, a[3].s, a[4].p,
        a[5].i, a[6].p, request); }
static dagblas_status call_sspr(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_sspr(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i, a[2].i, a[3].s, a[4].p,
        a[5].i, a[6].p, request); }
static dagblas_status call_dspr(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_dspr(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i, a[2].i, a[3].d, a[4].p,
        a[5].i, a[6].p, request); }
static dagblas_status call_cher(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_cher(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i, a[2].i, a[3].s, a[4].p,
        a[5].i, a[6].p, a[7].i, request); }
static dagblas_status call_zher(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_zher(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i, a[2].i, a[3].d, a[4].p,
        a[5].i, a[6].p, a[7].i, request); }
static dagblas_status call_chpr(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_chpr(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i, a[2].i, a[3].s, a[4].p,
        a[5].i, a[6].p, request); }
static dagblas_status call_zhpr(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_zhpr(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i, a[2].i, a[3].d, a[4].p,
        a[5].i, a[6].p, request); }
static dagblas_status call_hsyr2(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_hsyr2(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i, a[2].i, a[3].s, a[4].p,
        a[5].i, a[6].p, a[7].i, a[8].p, a[9].i, request); }
static dagblas_status call_ssyr2(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_ssyr2(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i, a[2].i, a[3].s, a[4].p,
        a[5].i, a[6].p, a[7].i, a[8].p, a[9].i, request); }
static dagblas_status call_dsyr2(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_dsyr2(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i, a[2].i, a[3].d, a[4].p,
        a[5].i, a[6].p, a[7].i, a[8].p, a[9].i, request); }
static dagblas_status call_hspr2(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_hspr2(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i, a[2].i, a[3].s, a[4].p,
        a[5].i, a[6].p, a[7].i, a[8].p, request); }
static dagblas_status call_sspr2(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_sspr2(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i, a[2].i, a[3].s, a[4].p,
        a[5].i, a[6].p, a[7].i, a[8].p, request); }
static dagblas_status call_dspr2(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_dspr2(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i, a[2].i, a[3].d, a[4].p,
        a[5].i, a[6].p, a[7].i, a[8].p, request); }
static dagblas_status call_cher2(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_cher2(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i, a[2].i, a[3].c, a[4].p,
        a[5].i, a[6].p, a[7].i, a[8].p, a[9].i, request); }
static dagblas_status call_zher2(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_zher2(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i, a[2].i, a[3].z, a[4].p,
        a[5].i, a[6].p, a[7].i, a[8].p, a[9].i, request); }
static dagblas_status call_chpr2(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_chpr2(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i, a[2].i, a[3].c, a[4].p,
        a[5].i, a[6].p, a[7].i, a[8].p, request); }
static dagblas_status call_zhpr2(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_zhpr2(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i, a[2].i, a[3].z, a[4].p,
        a[5].i, a[6].p, a[7].i, a[8].p, request); }
static dagblas_status call_hgemm(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_hgemm(ctx, (dagblas_layout)a[0].i, (dagblas_transpose)a[1].i,
        (dagblas_transpose)a[2].i, a[3].i, a[4].i, a[5].i, a[6].s, a[7].p, a[8].i, a[9].p, a[10].i,
        a[11].s, a[12].p, a[13].i, request); }
static dagblas_status call_sgemm(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_sgemm(ctx, (dagblas_layout)a[0].i, (dagblas_transpose)a[1].i,
        (dagblas_transpose)a[2].i, a[3].i, a[4].i, a[5].i, a[6].s, a[7].p, a[8].i, a[9].p, a[10].i,
        a[11].s, a[12].p, a[13].i, request); }
static dagblas_status call_dgemm(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_dgemm(ctx, (dagblas_layout)a[0].i, (dagblas_transpose)a[1].i,
        (dagblas_transpose)a[2].i, a[3].i, a[4].i, a[5].i, a[6].d, a[7].p, a[8].i, a[9].p, a[10].i,
        a[11].d, a[12].p, a[13].i, request); }
static dagblas_status call_cgemm(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_cgemm(ctx, (dagblas_layout)a[0].i, (dagblas_transpose)a[1].i,
        (dagblas_transpose)a[2].i, a[3].i, a[4].i, a[5].i, a[6].c, a[7].p, a[8].i, a[9].p, a[10].i,
        a[11].c, a[12].p, a[13].i, request); }
static dagblas_status call_zgemm(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_zgemm(ctx, (dagblas_layout)a[0].i, (dagblas_transpose)a[1].i,
        (dagblas_transpose)a[2].i, a[3].i, a[4].i, a[5].i, a[6].z, a[7].p, a[8].i, a[9].p, a[10].i,
        a[11].z, a[12].p, a[13].i, request); }
static dagblas_status call_hgemmt(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_hgemmt(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i,
        (dagblas_transpose)a[2].i, (dagblas_transpose)a[3].i, a[4].i, a[5].i, a[6].s, a[7].p,
        a[8].i, a[9].p, a[10].i, a[11].s, a[12].p, a[13].i, request); }
static dagblas_status call_sgemmt(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_sgemmt(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i,
        (dagblas_transpose)a[2].i, (dagblas_transpose)a[3].i, a[4].i, a[5].i, a[6].s, a[7].p,
        a[8].i, a[9].p, a[10].i, a[11].s, a[12].p, a[13].i, request); }
static dagblas_status call_dgemmt(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_dgemmt(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i,
        (dagblas_transpose)a[2].i, (dagblas_transpose)a[3].i, a[4].i, a[5].i, a[6].d, a[7].p,
        a[8].i, a[9].p, a[10].i, a[11].d, a[12].p, a[13].i, request); }
static dagblas_status call_cgemmt(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_cgemmt(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i,
        (dagblas_transpose)a[2].i, (dagblas_transpose)a[3].i, a[4].i, a[5].i, a[6].c, a[7].p,
        a[8].i, a[9].p, a[10].i, a[11].c, a[12].p, a[13].i, request); }
static dagblas_status call_zgemmt(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_zgemmt(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i,
        (dagblas_transpose)a[2].i, (dagblas_transpose)a[3].i, a[4].i, a[5].i, a[6].z, a[7].p,
        a[8].i, a[9].p, a[10].i, a[11].z, a[12].p, a[13].i, request); }
static dagblas_status call_hsymm(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_hsymm(ctx, (dagblas_layout)a[0].i, (dagblas_side)a[1].i, (dagblas_uplo)a[2].i,
        a[3].i, a[4].i, a[5].s, a[6].p, a[7].i, a[8].p, a[9].i, a[10].s, a[11].p, a[12].i,
        request); }
static dagblas_status call_ssymm(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_ssymm(ctx, (dagblas_layout)a[0].i, (dagblas_side)a[1].i, (dagblas_uplo)a[2].i,
        a[3].i, a[4].i, a[5].s, a[6].p, a[7].i, a[8].p, a[9].i, a[10].s, a[11].p, a[12].i,
        request); }
static dagblas_status call_dsymm(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_dsymm(ctx, (dagblas_layout)a[0].i, (dagblas_side)a[1].i, (dagblas_uplo)a[2].i,
        a[3].i, a[4].i, a[5].d, a[6].p, a[7].i, a[8].p, a[9].i, a[10].d, a[11].p, a[12].i,
        request); }
static dagblas_status call_csymm(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_csymm(ctx, (dagblas_layout)a[0].i, (dagblas_side)a[1].i, (dagblas_uplo)a[2].i,
        a[3].i, a[4].i, a[5].c, a[6].p, a[7].i, a[8].p, a[9].i, a[10].c, a[11].p, a[12].i,
        request); }
static dagblas_status call_zsymm(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_zsymm(ctx, (dagblas_layout)a[0].i, (dagblas_side)a[1].i, (dagblas_uplo)a[2].i,
        a[3].i, a[4].i, a[5].z, a[6].p, a[7].i, a[8].p, a[9].i, a[10].z, a[11].p, a[12].i,
        request); }
static dagblas_status call_chemm(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_chemm(ctx, (dagblas_layout)a[0].i, (dagblas_side)a[1].i, (dagblas_uplo)a[2].i,
        a[3].i, a[4].i, a[5].c, a[6].p, a[7].i, a[8].p, a[9].i, a[10].c, a[11].p, a[12].i,
        request); }
static dagblas_status call_zhemm(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_zhemm(ctx, (dagblas_layout)a[0].i, (dagblas_side)a[1].i, (dagblas_uplo)a[2].i,
        a[3].i, a[4].i, a[5].z, a[6].p, a[7].i, a[8].p, a[9].i, a[10].z, a[11].p, a[12].i,
        request); }
static dagblas_status call_hsyrk(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_hsyrk(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i,
        (dagblas_transpose)a[2].i, a[3].i, a[4].i, a[5].s, a[6].p, a[7].i, a[8].s, a[9].p, a[10].i,
        request); }
static dagblas_status call_ssyrk(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_ssyrk(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i,
        (dagblas_transpose)a[2].i, a[3].i, a[4].i, a[5].s, a[6].p, a[7].i, a[8].s, a[9].p, a[10].i,
        request); }
static dagblas_status call_dsyrk(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_dsyrk(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i,
        (dagblas_transpose)a[2].i, a[3].i, a[4].i, a[5].d, a[6].p, a[7].i, a[8].d, a[9].p, a[10].i,
        request); }
static dagblas_status call_csyrk(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_csyrk(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i,
        (dagblas_transpose)a[2].i, a[3].i, a[4].i, a[5].c, a[6].p, a[7].i, a[8].c, a[9].p, a[10].i,
        request); }
static dagblas_status call_zsyrk(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_zsyrk(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i,
        (dagblas_transpose)a[2].i, a[3].i, a[4].i, a[5].z, a[6].p, a[7].i, a[8].z, a[9].p, a[10].i,
        request); }
static dagblas_status call_cherk(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_cherk(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i,
        (dagblas_transpose)a[2].i, a[3].i, a[4].i, a[5].s, a[6].p, a[7].i, a[8].s, a[9].p, a[10].i,
        request); }
static dagblas_status call_zherk(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_zherk(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i,
        (dagblas_transpose)a[2].i, a[3].i, a[4].i, a[5].d, a[6].p, a[7].i, a[8].d, a[9].p, a[10].i,
        request); }
static dagblas_status call_hsyr2k(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_hsyr2k(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i,
        (dagblas_transpose)a[2].i, a[3].i, a[4].i, a[5].s, a[6].p, a[7].i, a[8].p, a[9].i, a[10].s,
        a[11].p, a[12].i, request); }
static dagblas_status call_ssyr2k(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_ssyr2k(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i,
        (dagblas_transpose)a[2].i, a[3].i, a[4].i, a[5].s, a[6].p, a[7].i, a[8].p, a[9].i, a[10].s,
        a[11].p, a[12].i, request); }
static dagblas_status call_dsyr2k(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_dsyr2k(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i,
        (dagblas_transpose)a[2].i, a[3].i, a[4].i, a[5].d, a[6].p, a[7].i, a[8].p, a[9].i, a[10].d,
        a[11].p, a[12].i, request); }
static dagblas_status call_csyr2k(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_csyr2k(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i,
        (dagblas_transpose)a[2].i, a[3].i, a[4].i, a[5].c, a[6].p, a[7].i, a[8].p, a[9].i, a[10].c,
        a[11].p, a[12].i, request); }
static dagblas_status call_zsyr2k(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_zsyr2k(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i,
        (dagblas_transpose)a[2].i, a[3].i, a[4].i, a[5].z, a[6].p, a[7].i, a[8].p, a[9].i, a[10].z,
        a[11].p, a[12].i, request); }
static dagblas_status call_cher2k(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_cher2k(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i,
        (dagblas_transpose)a[2].i, a[3].i, a[4].i, a[5].c, a[6].p, a[7].i, a[8].p, a[9].i, a[10].s,
        a[11].p, a[12].i, request); }
static dagblas_status call_zher2k(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_zher2k(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i,
        (dagblas_transpose)a[2].i, a[3].i, a[4].i, a[5].z, a[6].p, a[7].i, a[8].p, a[9].i, a[10].d,
        a[11].p, a[12].i, request); }
static dagblas_status call_htrmm(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_htrmm(ctx, (dagblas_layout)a[0].i, (dagblas_side)a[1].i, (dagblas_uplo)a[2].i,
        (dagblas_transpose)a[3].i, (dagblas_diag)a[4].i, a[5].i, a[6].i, a[7].s, a[8].p, a[9].i,
        a[10].p, a[11].i, request); }
static dagblas_status call_strmm(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_strmm(ctx, (dagblas_layout)a[0].i, (dagblas_side)a[1].i, (dagblas_uplo)a[2].i,
        (dagblas_transpose)a[3].i, (dagblas_diag)a[4].i, a[5].i, a[6].i, a[7].s, a[8].p, a[9].i,
        a[10].p, a[11].i, request); }
static dagblas_status call_dtrmm(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_dtrmm(ctx, (dagblas_layout)a[0].i, (dagblas_side)a[1].i, (dagblas_uplo)a[2].i,
        (dagblas_transpose)a[3].i, (dagblas_diag)a[4].i, a[5].i, a[6].i, a[7].d, a[8].p, a[9].i,
        a[10].p, a[11].i, request); }
static dagblas_status call_ctrmm(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_ctrmm(ctx, (dagblas_layout)a[0].i, (dagblas_side)a[1].i, (dagblas_uplo)a[2].i,
        (dagblas_transpose)a[3].i, (dagblas_diag)a[4].i, a[5].i, a[6].i, a[7].c, a[8].p, a[9].i,
        a[10].p, a[11].i, request); }
static dagblas_status call_ztrmm(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_ztrmm(ctx, (dagblas_layout)a[0].i, (dagblas_side)a[1].i, (dagblas_uplo)a[2].i,
        (dagblas_transpose)a[3].i, (dagblas_diag)a[4].i, a[5].i, a[6].i, a[7].z, a[8].p, a[9].i,
        a[10].p, a[11].i, request); }
static dagblas_status call_htrsm(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_htrsm(ctx, (dagblas_layout)a[0].i, (dagblas_side)a[1].i, (dagblas_uplo)a[2].i,
        (dagblas_transpose)a[3].i, (dagblas_diag)a[4].i, a[5].i, a[6].i, a[7].s, a[8].p, a[9].i,
        a[10].p, a[11].i, request); }
static dagblas_status call_strsm(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_strsm(ctx, (dagblas_layout)a[0].i, (dagblas_side)a[1].i, (dagblas_uplo)a[2].i,
        (dagblas_transpose)a[3].i, (dagblas_diag)a[4].i, a[5].i, a[6].i, a[7].s, a[8].p, a[9].i,
        a[10].p, a[11].i, request); }
static dagblas_status call_dtrsm(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_dtrsm(ctx, (dagblas_layout)a[0].i, (dagblas_side)a[1].i, (dagblas_uplo)a[2].i,
        (dagblas_transpose)a[3].i, (dagblas_diag)a[4].i, a[5].i, a[6].i, a[7].d, a[8].p, a[9].i,
        a[10].p, a[11].i, request); }
static dagblas_status call_ctrsm(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_ctrsm(ctx, (dagblas_layout)a[0].i, (dagblas_side)a[1].i, (dagblas_uplo)a[2].i,
        (dagblas_transpose)a[3].i, (dagblas_diag)a[4].i, a[5].i, a[6].i, a[7].c, a[8].p, a[9].i,
        a[10].p, a[11].i, request); }
static dagblas_status call_ztrsm(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_ztrsm(ctx, (dagblas_layout)a[0].i, (dagblas_side)a[1].i, (dagblas_uplo)a[2].i,
        (dagblas_transpose)a[3].i, (dagblas_diag)a[4].i, a[5].i, a[6].i, a[7].z, a[8].p, a[9].i,
        a[10].p, a[11].i, request); }
static dagblas_status call_homatcopy(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_homatcopy(ctx, (dagblas_layout)a[0].i, (dagblas_transpose)a[1].i, a[2].i, a[3].i,
        a[4].s, a[5].p, a[6].i, a[7].p, a[8].i, request); }
static dagblas_status call_somatcopy(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_somatcopy(ctx, (dagblas_layout)a[0].i, (dagblas_transpose)a[1].i, a[2].i, a[3].i,
        a[4].s, a[5].p, a[6].i, a[7].p, a[8].i, request); }
static dagblas_status call_domatcopy(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_domatcopy(ctx, (dagblas_layout)a[0].i, (dagblas_transpose)a[1].i, a[2].i, a[3].i,
        a[4].d, a[5].p, a[6].i, a[7].p, a[8].i, request); }
static dagblas_status call_comatcopy(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_comatcopy(ctx, (dagblas_layout)a[0].i, (dagblas_transpose)a[1].i, a[2].i, a[3].i,
        a[4].c, a[5].p, a[6].i, a[7].p, a[8].i, request); }
static dagblas_status call_zomatcopy(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_zomatcopy(ctx, (dagblas_layout)a[0].i, (dagblas_transpose)a[1].i, a[2].i, a[3].i,
        a[4].z, a[5].p, a[6].i, a[7].p, a[8].i, request); }
static dagblas_status call_hcopy_matrix(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_hcopy_matrix(ctx, (dagblas_layout)a[0].i, a[1].i, a[2].i, a[3].p, a[4].i, a[5].p,
        a[6].i, request); }
static dagblas_status call_scopy_matrix(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_scopy_matrix(ctx, (dagblas_layout)a[0].i, a[1].i, a[2].i, a[3].p, a[4].i, a[5].p,
        a[6].i, request); }
static dagblas_status call_dcopy_matrix(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_dcopy_matrix(ctx, (dagblas_layout)a[0].i, a[1].i, a[2].i, a[3].p, a[4].i, a[5].p,
        a[6].i, request); }
static dagblas_status call_ccopy_matrix(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_ccopy_matrix(ctx, (dagblas_layout)a[0].i, a[1].i, a[2].i, a[3].p, a[4].i, a[5].p,
        a[6].i, request); }
static dagblas_status call_zcopy_matrix(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_zcopy_matrix(ctx, (dagblas_layout)a[0].i, a[1].i, a[2].i, a[3].p, a[4].i, a[5].p,
        a[6].i, request); }
static dagblas_status call_hfill(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_hfill(ctx, a[0].i, a[1].s, a[2].p, a[3].i, request); }
static dagblas_status call_sfill(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_sfill(ctx, a[0].i, a[1].s, a[2].p, a[3].i, request); }
static dagblas_status call_dfill(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_dfill(ctx, a[0].i, a[1].d, a[2].p, a[3].i, request); }
static dagblas_status call_cfill(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_cfill(ctx, a[0].i, a[1].c, a[2].p, a[3].i, request); }
static dagblas_status call_zfill(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_zfill(ctx, a[0].i, a[1].z, a[2].p, a[3].i, request); }
static dagblas_status call_hfill_matrix(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_hfill_matrix(ctx, (dagblas_layout)a[0].i, a[1].i, a[2].i, a[3].s, a[4].p, a[5].i,
        request); }
static dagblas_status call_sfill_matrix(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_sfill_matrix(ctx, (dagblas_layout)a[0].i, a[1].i, a[2].i, a[3].s, a[4].p, a[5].i,
        request); }
static dagblas_status call_dfill_matrix(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_dfill_matrix(ctx, (dagblas_layout)a[0].i, a[1].i, a[2].i, a[3].d, a[4].p, a[5].i,
        request); }
static dagblas_status call_cfill_matrix(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_cfill_matrix(ctx, (dagblas_layout)a[0].i, a[1].i, a[2].i, a[3].c, a[4].p, a[5].i,
        request); }
static dagblas_status call_zfill_matrix(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_zfill_matrix(ctx, (dagblas_layout)a[0].i, a[1].i, a[2].i, a[3].z, a[4].p, a[5].i,
        request); }
static dagblas_status call_hgeam(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_hgeam(ctx, (dagblas_layout)a[0].i, (dagblas_transpose)a[1].i,
        (dagblas_transpose)a[2].i, a[3].i, a[4].i, a[5].s, a[6].p, a[7].i, a[8].s, a[9].p, a[10].i,
        a[11].p, a[12].i, request); }
static dagblas_status call_sgeam(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_sgeam(ctx, (dagblas_layout)a[0].i, (dagblas_transpose)a[1].i,
        (dagblas_transpose)a[2].i, a[3].i, a[4].i, a[5].s, a[6].p, a[7].i, a[8].s, a[9].p, a[10].i,
        a[11].p, a[12].i, request); }
static dagblas_status call_dgeam(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_dgeam(ctx, (dagblas_layout)a[0].i, (dagblas_transpose)a[1].i,
        (dagblas_transpose)a[2].i, a[3].i, a[4].i, a[5].d, a[6].p, a[7].i, a[8].d, a[9].p, a[10].i,
        a[11].p, a[12].i, request); }
static dagblas_status call_cgeam(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_cgeam(ctx, (dagblas_layout)a[0].i, (dagblas_transpose)a[1].i,
        (dagblas_transpose)a[2].i, a[3].i, a[4].i, a[5].c, a[6].p, a[7].i, a[8].c, a[9].p, a[10].i,
        a[11].p, a[12].i, request); }
static dagblas_status call_zgeam(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_zgeam(ctx, (dagblas_layout)a[0].i, (dagblas_transpose)a[1].i,
        (dagblas_transpose)a[2].i, a[3].i, a[4].i, a[5].z, a[6].p, a[7].i, a[8].z, a[9].p, a[10].i,
        a[11].p, a[12].i, request); }
static dagblas_status call_hdgmm(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_hdgmm(ctx, (dagblas_layout)a[0].i, (dagblas_side)a[1].i, a[2].i, a[3].i, a[4].p,
        a[5].i, a[6].p, a[7].i, a[8].p, a[9].i, request); }
static dagblas_status call_sdgmm(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_sdgmm(ctx, (dagblas_layout)a[0].i, (dagblas_side)a[1].i, a[2].i, a[3].i, a[4].p,
        a[5].i, a[6].p, a[7].i, a[8].p, a[9].i, request); }
static dagblas_status call_ddgmm(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_ddgmm(ctx, (dagblas_layout)a[0].i, (dagblas_side)a[1].i, a[2].i, a[3].i, a[4].p,
        a[5].i, a[6].p, a[7].i, a[8].p, a[9].i, request); }
static dagblas_status call_cdgmm(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_cdgmm(ctx, (dagblas_layout)a[0].i, (dagblas_side)a[1].i, a[2].i, a[3].i, a[4].p,
        a[5].i, a[6].p, a[7].i, a[8].p, a[9].i, request); }
static dagblas_status call_zdgmm(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_zdgmm(ctx, (dagblas_layout)a[0].i, (dagblas_side)a[1].i, a[2].i, a[3].i, a[4].p,
        a[5].i, a[6].p, a[7].i, a[8].p, a[9].i, request); }
static dagblas_status call_hdgsm(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_hdgsm(ctx, (dagblas_layout)a[0].i, (dagblas_side)a[1].i, a[2].i, a[3].i, a[4].p,
        a[5].i, a[6].p, a[7].i, a[8].p, a[9].i, request); }
static dagblas_status call_sdgsm(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_sdgsm(ctx, (dagblas_layout)a[0].i, (dagblas_side)a[1].i, a[2].i, a[3].i, a[4].p,
        a[5].i, a[6].p, a[7].i, a[8].p, a[9].i, request); }
static dagblas_status call_ddgsm(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_ddgsm(ctx, (dagblas_layout)a[0].i, (dagblas_side)a[1].i, a[2].i, a[3].i, a[4].p,
        a[5].i, a[6].p, a[7].i, a[8].p, a[9].i, request); }
static dagblas_status call_cdgsm(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_cdgsm(ctx, (dagblas_layout)a[0].i, (dagblas_side)a[1].i, a[2].i, a[3].i, a[4].p,
        a[5].i, a[6].p, a[7].i, a[8].p, a[9].i, request); }
static dagblas_status call_zdgsm(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_zdgsm(ctx, (dagblas_layout)a[0].i, (dagblas_side)a[1].i, a[2].i, a[3].i, a[4].p,
        a[5].i, a[6].p, a[7].i, a[8].p, a[9].i, request); }
static dagblas_status call_hlaset(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_hlaset(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i, a[2].i, a[3].i, a[4].s,
        a[5].s, a[6].p, a[7].i, request); }
static dagblas_status call_slaset(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_slaset(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i, a[2].i, a[3].i, a[4].s,
        a[5].s, a[6].p, a[7].i, request); }
static dagblas_status call_dlaset(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_dlaset(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i, a[2].i, a[3].i, a[4].d,
        a[5].d, a[6].p, a[7].i, request); }
static dagblas_status call_claset(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_claset(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i, a[2].i, a[3].i, a[4].c,
        a[5].c, a[6].p, a[7].i, request); }
static dagblas_status call_zlaset(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_zlaset(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i, a[2].i, a[3].i, a[4].z,
        a[5].z, a[6].p, a[7].i, request); }
static dagblas_status call_hfill_diagonal(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_hfill_diagonal(ctx, (dagblas_layout)a[0].i, a[1].i, a[2].i, a[3].s, a[4].p,
        a[5].i, request); }
static dagblas_status call_sfill_diagonal(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_sfill_diagonal(ctx, (dagblas_layout)a[0].i, a[1].i, a[2].i, a[3].s, a[4].p,
        a[5].i, request); }
static dagblas_status call_dfill_diagonal(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_dfill_diagonal(ctx, (dagblas_layout)a[0].i, a[1].i, a[2].i, a[3].d, a[4].p,
        a[5].i, request); }
static dagblas_status call_cfill_diagonal(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_cfill_diagonal(ctx, (dagblas_layout)a[0].i, a[1].i, a[2].i, a[3].c, a[4].p,
        a[5].i, request); }
static dagblas_status call_zfill_diagonal(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_zfill_diagonal(ctx, (dagblas_layout)a[0].i, a[1].i, a[2].i, a[3].z, a[4].p,
        a[5].i, request); }
static dagblas_status call_hshift_diagonal(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_hshift_diagonal(ctx, (dagblas_layout)a[0].i, a[1].i, a[2].i, a[3].s, a[4].p,
        a[5].i, request); }
static dagblas_status call_sshift_diagonal(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_sshift_diagonal(ctx, (dagblas_layout)a[0].i, a[1].i, a[2].i, a[3].s, a[4].p,
        a[5].i, request); }
static dagblas_status call_dshift_diagonal(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_dshift_diagonal(ctx, (dagblas_layout)a[0].i, a[1].i, a[2].i, a[3].d, a[4].p,
        a[5].i, request); }
static dagblas_status call_cshift_diagonal(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_cshift_diagonal(ctx, (dagblas_layout)a[0].i, a[1].i, a[2].i, a[3].c, a[4].p,
        a[5].i, request); }
static dagblas_status call_zshift_diagonal(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_zshift_diagonal(ctx, (dagblas_layout)a[0].i, a[1].i, a[2].i, a[3].z, a[4].p,
        a[5].i, request); }
static dagblas_status call_hlange(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_hlange(ctx, (dagblas_layout)a[0].i, (dagblas_norm)a[1].i, a[2].i, a[3].i, a[4].p,
        a[5].i, a[6].p, request); }
static dagblas_status call_slange(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_slange(ctx, (dagblas_layout)a[0].i, (dagblas_norm)a[1].i, a[2].i, a[3].i, a[4].p,
        a[5].i, a[6].p, request); }
static dagblas_status call_dlange(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_dlange(ctx, (dagblas_layout)a[0].i, (dagblas_norm)a[1].i, a[2].i, a[3].i, a[4].p,
        a[5].i, a[6].p, request); }
static dagblas_status call_clange(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_clange(ctx, (dagblas_layout)a[0].i, (dagblas_norm)a[1].i, a[2].i, a[3].i, a[4].p,
        a[5].i, a[6].p, request); }
static dagblas_status call_zlange(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_zlange(ctx, (dagblas_layout)a[0].i, (dagblas_norm)a[1].i, a[2].i, a[3].i, a[4].p,
        a[5].i, a[6].p, request); }
static dagblas_status call_hnrm2_cols(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_hnrm2_cols(ctx, (dagblas_layout)a[0].i, a[1].i, a[2].i, a[3].p, a[4].i, a[5].p,
        a[6].i, request); }
static dagblas_status call_snrm2_cols(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_snrm2_cols(ctx, (dagblas_layout)a[0].i, a[1].i, a[2].i, a[3].p, a[4].i, a[5].p,
        a[6].i, request); }
static dagblas_status call_dnrm2_cols(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_dnrm2_cols(ctx, (dagblas_layout)a[0].i, a[1].i, a[2].i, a[3].p, a[4].i, a[5].p,
        a[6].i, request); }
static dagblas_status call_scnrm2_cols(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_scnrm2_cols(ctx, (dagblas_layout)a[0].i, a[1].i, a[2].i, a[3].p, a[4].i, a[5].p,
        a[6].i, request); }
static dagblas_status call_dznrm2_cols(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_dznrm2_cols(ctx, (dagblas_layout)a[0].i, a[1].i, a[2].i, a[3].p, a[4].i, a[5].p,
        a[6].i, request); }
static dagblas_status call_hdot_matrix(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_hdot_matrix(ctx, (dagblas_layout)a[0].i, a[1].i, a[2].i, a[3].p, a[4].i, a[5].p,
        a[6].i, a[7].p, request); }
static dagblas_status call_sdot_matrix(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_sdot_matrix(ctx, (dagblas_layout)a[0].i, a[1].i, a[2].i, a[3].p, a[4].i, a[5].p,
        a[6].i, a[7].p, request); }
static dagblas_status call_ddot_matrix(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_ddot_matrix(ctx, (dagblas_layout)a[0].i, a[1].i, a[2].i, a[3].p, a[4].i, a[5].p,
        a[6].i, a[7].p, request); }
static dagblas_status call_cdotu_matrix(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_cdotu_matrix(ctx, (dagblas_layout)a[0].i, a[1].i, a[2].i, a[3].p, a[4].i, a[5].p,
        a[6].i, a[7].p, request); }
static dagblas_status call_zdotu_matrix(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_zdotu_matrix(ctx, (dagblas_layout)a[0].i, a[1].i, a[2].i, a[3].p, a[4].i, a[5].p,
        a[6].i, a[7].p, request); }
static dagblas_status call_cdotc_matrix(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_cdotc_matrix(ctx, (dagblas_layout)a[0].i, a[1].i, a[2].i, a[3].p, a[4].i, a[5].p,
        a[6].i, a[7].p, request); }
static dagblas_status call_zdotc_matrix(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_zdotc_matrix(ctx, (dagblas_layout)a[0].i, a[1].i, a[2].i, a[3].p, a[4].i, a[5].p,
        a[6].i, a[7].p, request); }
static dagblas_status call_slag2h(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_slag2h(ctx, (dagblas_layout)a[0].i, a[1].i, a[2].i, a[3].p, a[4].i, a[5].p,
        a[6].i, request); }
static dagblas_status call_dlag2h(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_dlag2h(ctx, (dagblas_layout)a[0].i, a[1].i, a[2].i, a[3].p, a[4].i, a[5].p,
        a[6].i, request); }
static dagblas_status call_hlag2s(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_hlag2s(ctx, (dagblas_layout)a[0].i, a[1].i, a[2].i, a[3].p, a[4].i, a[5].p,
        a[6].i, request); }
static dagblas_status call_dlag2s(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_dlag2s(ctx, (dagblas_layout)a[0].i, a[1].i, a[2].i, a[3].p, a[4].i, a[5].p,
        a[6].i, request); }
static dagblas_status call_hlag2d(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_hlag2d(ctx, (dagblas_layout)a[0].i, a[1].i, a[2].i, a[3].p, a[4].i, a[5].p,
        a[6].i, request); }
static dagblas_status call_slag2d(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_slag2d(ctx, (dagblas_layout)a[0].i, a[1].i, a[2].i, a[3].p, a[4].i, a[5].p,
        a[6].i, request); }
static dagblas_status call_zlag2c(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_zlag2c(ctx, (dagblas_layout)a[0].i, a[1].i, a[2].i, a[3].p, a[4].i, a[5].p,
        a[6].i, request); }
static dagblas_status call_clag2z(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_clag2z(ctx, (dagblas_layout)a[0].i, a[1].i, a[2].i, a[3].p, a[4].i, a[5].p,
        a[6].i, request); }
static dagblas_status call_hhad(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_hhad(ctx, a[0].i, a[1].s, a[2].p, a[3].i, a[4].p, a[5].i, a[6].s, a[7].p, a[8].i,
        request); }
static dagblas_status call_shad(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_shad(ctx, a[0].i, a[1].s, a[2].p, a[3].i, a[4].p, a[5].i, a[6].s, a[7].p, a[8].i,
        request); }
static dagblas_status call_dhad(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_dhad(ctx, a[0].i, a[1].d, a[2].p, a[3].i, a[4].p, a[5].i, a[6].d, a[7].p, a[8].i,
        request); }
static dagblas_status call_chad(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_chad(ctx, a[0].i, a[1].c, a[2].p, a[3].i, a[4].p, a[5].i, a[6].c, a[7].p, a[8].i,
        request); }
static dagblas_status call_zhad(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_zhad(ctx, a[0].i, a[1].z, a[2].p, a[3].i, a[4].p, a[5].i, a[6].z, a[7].p, a[8].i,
        request); }
static dagblas_status call_hlaswp(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_hlaswp(ctx, (dagblas_layout)a[0].i, a[1].i, a[2].i, a[3].p, a[4].i, a[5].i,
        a[6].i, a[7].p, a[8].i, request); }
static dagblas_status call_slaswp(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_slaswp(ctx, (dagblas_layout)a[0].i, a[1].i, a[2].i, a[3].p, a[4].i, a[5].i,
        a[6].i, a[7].p, a[8].i, request); }
static dagblas_status call_dlaswp(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_dlaswp(ctx, (dagblas_layout)a[0].i, a[1].i, a[2].i, a[3].p, a[4].i, a[5].i,
        a[6].i, a[7].p, a[8].i, request); }
static dagblas_status call_claswp(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_claswp(ctx, (dagblas_layout)a[0].i, a[1].i, a[2].i, a[3].p, a[4].i, a[5].i,
        a[6].i, a[7].p, a[8].i, request); }
static dagblas_status call_zlaswp(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_zlaswp(ctx, (dagblas_layout)a[0].i, a[1].i, a[2].i, a[3].p, a[4].i, a[5].i,
        a[6].i, a[7].p, a[8].i, request); }
static dagblas_status call_him2col(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_him2col(ctx, (dagblas_kernel_mode)a[0].i, a[1].i, a[2].i, a[3].i, a[4].i, a[5].i,
        a[6].i, a[7].i, a[8].i, a[9].i, a[10].i, a[11].i, a[12].p, a[13].p, request); }
static dagblas_status call_sim2col(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_sim2col(ctx, (dagblas_kernel_mode)a[0].i, a[1].i, a[2].i, a[3].i, a[4].i, a[5].i,
        a[6].i, a[7].i, a[8].i, a[9].i, a[10].i, a[11].i, a[12].p, a[13].p, request); }
static dagblas_status call_dim2col(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_dim2col(ctx, (dagblas_kernel_mode)a[0].i, a[1].i, a[2].i, a[3].i, a[4].i, a[5].i,
        a[6].i, a[7].i, a[8].i, a[9].i, a[10].i, a[11].i, a[12].p, a[13].p, request); }
static dagblas_status call_cim2col(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_cim2col(ctx, (dagblas_kernel_mode)a[0].i, a[1].i, a[2].i, a[3].i, a[4].i, a[5].i,
        a[6].i, a[7].i, a[8].i, a[9].i, a[10].i, a[11].i, a[12].p, a[13].p, request); }
static dagblas_status call_zim2col(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_zim2col(ctx, (dagblas_kernel_mode)a[0].i, a[1].i, a[2].i, a[3].i, a[4].i, a[5].i,
        a[6].i, a[7].i, a[8].i, a[9].i, a[10].i, a[11].i, a[12].p, a[13].p, request); }
static dagblas_status call_hcol2im(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_hcol2im(ctx, (dagblas_kernel_mode)a[0].i, a[1].i, a[2].i, a[3].i, a[4].i, a[5].i,
        a[6].i, a[7].i, a[8].i, a[9].i, a[10].i, a[11].i, a[12].p, a[13].p, request); }
static dagblas_status call_scol2im(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_scol2im(ctx, (dagblas_kernel_mode)a[0].i, a[1].i, a[2].i, a[3].i, a[4].i, a[5].i,
        a[6].i, a[7].i, a[8].i, a[9].i, a[10].i, a[11].i, a[12].p, a[13].p, request); }
static dagblas_status call_dcol2im(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_dcol2im(ctx, (dagblas_kernel_mode)a[0].i, a[1].i, a[2].i, a[3].i, a[4].i, a[5].i,
        a[6].i, a[7].i, a[8].i, a[9].i, a[10].i, a[11].i, a[12].p, a[13].p, request); }
static dagblas_status call_ccol2im(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_ccol2im(ctx, (dagblas_kernel_mode)a[0].i, a[1].i, a[2].i, a[3].i, a[4].i, a[5].i,
        a[6].i, a[7].i, a[8].i, a[9].i, a[10].i, a[11].i, a[12].p, a[13].p, request); }
static dagblas_status call_zcol2im(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_zcol2im(ctx, (dagblas_kernel_mode)a[0].i, a[1].i, a[2].i, a[3].i, a[4].i, a[5].i,
        a[6].i, a[7].i, a[8].i, a[9].i, a[10].i, a[11].i, a[12].p, a[13].p, request); }
static dagblas_status call_hconvgemm(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_hconvgemm(ctx, (dagblas_kernel_mode)a[0].i, a[1].i, a[2].i, a[3].i, a[4].i,
        a[5].i, a[6].i, a[7].i, a[8].i, a[9].i, a[10].i, a[11].i, a[12].i, a[13].i, a[14].p,
        a[15].p, a[16].p, request); }
static dagblas_status call_sconvgemm(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_sconvgemm(ctx, (dagblas_kernel_mode)a[0].i, a[1].i, a[2].i, a[3].i, a[4].i,
        a[5].i, a[6].i, a[7].i, a[8].i, a[9].i, a[10].i, a[11].i, a[12].i, a[13].i, a[14].p,
        a[15].p, a[16].p, request); }
static dagblas_status call_dconvgemm(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_dconvgemm(ctx, (dagblas_kernel_mode)a[0].i, a[1].i, a[2].i, a[3].i, a[4].i,
        a[5].i, a[6].i, a[7].i, a[8].i, a[9].i, a[10].i, a[11].i, a[12].i, a[13].i, a[14].p,
        a[15].p, a[16].p, request); }
static dagblas_status call_haxpy_batch(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_haxpy_batch(ctx, a[0].i, a[1].p, a[2].p, a[3].i, a[4].p, a[5].i, a[6].i,
        request); }
static dagblas_status call_saxpy_batch(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_saxpy_batch(ctx, a[0].i, a[1].p, a[2].p, a[3].i, a[4].p, a[5].i, a[6].i,
        request); }
static dagblas_status call_daxpy_batch(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_daxpy_batch(ctx, a[0].i, a[1].p, a[2].p, a[3].i, a[4].p, a[5].i, a[6].i,
        request); }
static dagblas_status call_caxpy_batch(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_caxpy_batch(ctx, a[0].i, a[1].p, a[2].p, a[3].i, a[4].p, a[5].i, a[6].i,
        request); }
static dagblas_status call_zaxpy_batch(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_zaxpy_batch(ctx, a[0].i, a[1].p, a[2].p, a[3].i, a[4].p, a[5].i, a[6].i,
        request); }
static dagblas_status call_haxpy_batch_strided(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_haxpy_batch_strided(ctx, a[0].i, a[1].s, a[2].p, a[3].i, a[4].i, a[5].p, a[6].i,
        a[7].i, a[8].i, request); }
static dagblas_status call_saxpy_batch_strided(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_saxpy_batch_strided(ctx, a[0].i, a[1].s, a[2].p, a[3].i, a[4].i, a[5].p, a[6].i,
        a[7].i, a[8].i, request); }
static dagblas_status call_daxpy_batch_strided(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_daxpy_batch_strided(ctx, a[0].i, a[1].d, a[2].p, a[3].i, a[4].i, a[5].p, a[6].i,
        a[7].i, a[8].i, request); }
static dagblas_status call_caxpy_batch_strided(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_caxpy_batch_strided(ctx, a[0].i, a[1].c, a[2].p, a[3].i, a[4].i, a[5].p, a[6].i,
        a[7].i, a[8].i, request); }
static dagblas_status call_zaxpy_batch_strided(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_zaxpy_batch_strided(ctx, a[0].i, a[1].z, a[2].p, a[3].i, a[4].i, a[5].p, a[6].i,
        a[7].i, a[8].i, request); }
static dagblas_status call_hgemv_batch(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_hgemv_batch(ctx, (dagblas_layout)a[0].i, (dagblas_transpose)a[1].i, a[2].i,
        a[3].i, a[4].p, a[5].p, a[6].i, a[7].p, a[8].i, a[9].p, a[10].p, a[11].i, a[12].i,
        request); }
static dagblas_status call_sgemv_batch(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_sgemv_batch(ctx, (dagblas_layout)a[0].i, (dagblas_transpose)a[1].i, a[2].i,
        a[3].i, a[4].p, a[5].p, a[6].i, a[7].p, a[8].i, a[9].p, a[10].p, a[11].i, a[12].i,
        request); }
static dagblas_status call_dgemv_batch(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_dgemv_batch(ctx, (dagblas_layout)a[0].i, (dagblas_transpose)a[1].i, a[2].i,
        a[3].i, a[4].p, a[5].p, a[6].i, a[7].p, a[8].i, a[9].p, a[10].p, a[11].i, a[12].i,
        request); }
static dagblas_status call_cgemv_batch(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_cgemv_batch(ctx, (dagblas_layout)a[0].i, (dagblas_transpose)a[1].i, a[2].i,
        a[3].i, a[4].p, a[5].p, a[6].i, a[7].p, a[8].i, a[9].p, a[10].p, a[11].i, a[12].i,
        request); }
static dagblas_status call_zgemv_batch(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_zgemv_batch(ctx, (dagblas_layout)a[0].i, (dagblas_transpose)a[1].i, a[2].i,
        a[3].i, a[4].p, a[5].p, a[6].i, a[7].p, a[8].i, a[9].p, a[10].p, a[11].i, a[12].i,
        request); }
static dagblas_status call_hgemv_batch_strided(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_hgemv_batch_strided(ctx, (dagblas_layout)a[0].i, (dagblas_transpose)a[1].i,
        a[2].i, a[3].i, a[4].s, a[5].p, a[6].i, a[7].i, a[8].p, a[9].i, a[10].i, a[11].s, a[12].p,
        a[13].i, a[14].i, a[15].i, request); }
static dagblas_status call_sgemv_batch_strided(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_sgemv_batch_strided(ctx, (dagblas_layout)a[0].i, (dagblas_transpose)a[1].i,
        a[2].i, a[3].i, a[4].s, a[5].p, a[6].i, a[7].i, a[8].p, a[9].i, a[10].i, a[11].s, a[12].p,
        a[13].i, a[14].i, a[15].i, request); }
static dagblas_status call_dgemv_batch_strided(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_dgemv_batch_strided(ctx, (dagblas_layout)a[0].i, (dagblas_transpose)a[1].i,
        a[2].i, a[3].i, a[4].d, a[5].p, a[6].i, a[7].i, a[8].p, a[9].i, a[10].i, a[11].d, a[12].p,
        a[13].i, a[14].i, a[15].i, request); }
static dagblas_status call_cgemv_batch_strided(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_cgemv_batch_strided(ctx, (dagblas_layout)a[0].i, (dagblas_transpose)a[1].i,
        a[2].i, a[3].i, a[4].c, a[5].p, a[6].i, a[7].i, a[8].p, a[9].i, a[10].i, a[11].c, a[12].p,
        a[13].i, a[14].i, a[15].i, request); }
static dagblas_status call_zgemv_batch_strided(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_zgemv_batch_strided(ctx, (dagblas_layout)a[0].i, (dagblas_transpose)a[1].i,
        a[2].i, a[3].i, a[4].z, a[5].p, a[6].i, a[7].i, a[8].p, a[9].i, a[10].i, a[11].z, a[12].p,
        a[13].i, a[14].i, a[15].i, request); }
static dagblas_status call_hgemm_batch(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_hgemm_batch(ctx, (dagblas_layout)a[0].i, (dagblas_transpose)a[1].i,
        (dagblas_transpose)a[2].i, a[3].i, a[4].i, a[5].i, a[6].p, a[7].p, a[8].i, a[9].p, a[10].i,
        a[11].p, a[12].p, a[13].i, a[14].i, request); }
static dagblas_status call_sgemm_batch(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_sgemm_batch(ctx, (dagblas_layout)a[0].i, (dagblas_transpose)a[1].i,
        (dagblas_transpose)a[2].i, a[3].i, a[4].i, a[5].i, a[6].p, a[7].p, a[8].i, a[9].p, a[10].i,
        a[11].p, a[12].p, a[13].i, a[14].i, request); }
static dagblas_status call_dgemm_batch(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_dgemm_batch(ctx, (dagblas_layout)a[0].i, (dagblas_transpose)a[1].i,
        (dagblas_transpose)a[2].i, a[3].i, a[4].i, a[5].i, a[6].p, a[7].p, a[8].i, a[9].p, a[10].i,
        a[11].p, a[12].p, a[13].i, a[14].i, request); }
static dagblas_status call_cgemm_batch(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_cgemm_batch(ctx, (dagblas_layout)a[0].i, (dagblas_transpose)a[1].i,
        (dagblas_transpose)a[2].i, a[3].i, a[4].i, a[5].i, a[6].p, a[7].p, a[8].i, a[9].p, a[10].i,
        a[11].p, a[12].p, a[13].i, a[14].i, request); }
static dagblas_status call_zgemm_batch(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_zgemm_batch(ctx, (dagblas_layout)a[0].i, (dagblas_transpose)a[1].i,
        (dagblas_transpose)a[2].i, a[3].i, a[4].i, a[5].i, a[6].p, a[7].p, a[8].i, a[9].p, a[10].i,
        a[11].p, a[12].p, a[13].i, a[14].i, request); }
static dagblas_status call_hgemm_batch_strided(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_hgemm_batch_strided(ctx, (dagblas_layout)a[0].i, (dagblas_transpose)a[1].i,
        (dagblas_transpose)a[2].i, a[3].i, a[4].i, a[5].i, a[6].s, a[7].p, a[8].i, a[9].i, a[10].p,
        a[11].i, a[12].i, a[13].s, a[14].p, a[15].i, a[16].i, a[17].i, request); }
static dagblas_status call_sgemm_batch_strided(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_sgemm_batch_strided(ctx, (dagblas_layout)a[0].i, (dagblas_transpose)a[1].i,
        (dagblas_transpose)a[2].i, a[3].i, a[4].i, a[5].i, a[6].s, a[7].p, a[8].i, a[9].i, a[10].p,
        a[11].i, a[12].i, a[13].s, a[14].p, a[15].i, a[16].i, a[17].i, request); }
static dagblas_status call_dgemm_batch_strided(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_dgemm_batch_strided(ctx, (dagblas_layout)a[0].i, (dagblas_transpose)a[1].i,
        (dagblas_transpose)a[2].i, a[3].i, a[4].i, a[5].i, a[6].d, a[7].p, a[8].i, a[9].i, a[10].p,
        a[11].i, a[12].i, a[13].d, a[14].p, a[15].i, a[16].i, a[17].i, request); }
static dagblas_status call_cgemm_batch_strided(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_cgemm_batch_strided(ctx, (dagblas_layout)a[0].i, (dagblas_transpose)a[1].i,
        (dagblas_transpose)a[2].i, a[3].i, a[4].i, a[5].i, a[6].c, a[7].p, a[8].i, a[9].i, a[10].p,
        a[11].i, a[12].i, a[13].c, a[14].p, a[15].i, a[16].i, a[17].i, request); }
static dagblas_status call_zgemm_batch_strided(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_zgemm_batch_strided(ctx, (dagblas_layout)a[0].i, (dagblas_transpose)a[1].i,
        (dagblas_transpose)a[2].i, a[3].i, a[4].i, a[5].i, a[6].z, a[7].p, a[8].i, a[9].i, a[10].p,
        a[11].i, a[12].i, a[13].z, a[14].p, a[15].i, a[16].i, a[17].i, request); }
static dagblas_status call_htrsm_batch(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_htrsm_batch(ctx, (dagblas_layout)a[0].i, (dagblas_side)a[1].i,
        (dagblas_uplo)a[2].i, (dagblas_transpose)a[3].i, (dagblas_diag)a[4].i, a[5].i, a[6].i,
        a[7].p, a[8].p, a[9].i, a[10].p, a[11].i, a[12].i, request); }
static dagblas_status call_strsm_batch(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_strsm_batch(ctx, (dagblas_layout)a[0].i, (dagblas_side)a[1].i,
        (dagblas_uplo)a[2].i, (dagblas_transpose)a[3].i, (dagblas_diag)a[4].i, a[5].i, a[6].i,
        a[7].p, a[8].p, a[9].i, a[10].p, a[11].i, a[12].i, request); }
static dagblas_status call_dtrsm_batch(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_dtrsm_batch(ctx, (dagblas_layout)a[0].i, (dagblas_side)a[1].i,
        (dagblas_uplo)a[2].i, (dagblas_transpose)a[3].i, (dagblas_diag)a[4].i, a[5].i, a[6].i,
        a[7].p, a[8].p, a[9].i, a[10].p, a[11].i, a[12].i, request); }
static dagblas_status call_ctrsm_batch(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_ctrsm_batch(ctx, (dagblas_layout)a[0].i, (dagblas_side)a[1].i,
        (dagblas_uplo)a[2].i, (dagblas_transpose)a[3].i, (dagblas_diag)a[4].i, a[5].i, a[6].i,
        a[7].p, a[8].p, a[9].i, a[10].p, a[11].i, a[12].i, request); }
static dagblas_status call_ztrsm_batch(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_ztrsm_batch(ctx, (dagblas_layout)a[0].i, (dagblas_side)a[1].i,
        (dagblas_uplo)a[2].i, (dagblas_transpose)a[3].i, (dagblas_diag)a[4].i, a[5].i, a[6].i,
        a[7].p, a[8].p, a[9].i, a[10].p, a[11].i, a[12].i, request); }
static dagblas_status call_htrsm_batch_strided(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_htrsm_batch_strided(ctx, (dagblas_layout)a[0].i, (dagblas_side)a[1].i,
        (dagblas_uplo)a[2].i, (dagblas_transpose)a[3].i, (dagblas_diag)a[4].i, a[5].i, a[6].i,
        a[7].s, a[8].p, a[9].i, a[10].i, a[11].p, a[12].i, a[13].i, a[14].i, request); }
static dagblas_status call_strsm_batch_strided(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_strsm_batch_strided(ctx, (dagblas_layout)a[0].i, (dagblas_side)a[1].i,
        (dagblas_uplo)a[2].i, (dagblas_transpose)a[3].i, (dagblas_diag)a[4].i, a[5].i, a[6].i,
        a[7].s, a[8].p, a[9].i, a[10].i, a[11].p, a[12].i, a[13].i, a[14].i, request); }
static dagblas_status call_dtrsm_batch_strided(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_dtrsm_batch_strided(ctx, (dagblas_layout)a[0].i, (dagblas_side)a[1].i,
        (dagblas_uplo)a[2].i, (dagblas_transpose)a[3].i, (dagblas_diag)a[4].i, a[5].i, a[6].i,
        a[7].d, a[8].p, a[9].i, a[10].i, a[11].p, a[12].i, a[13].i, a[14].i, request); }
static dagblas_status call_ctrsm_batch_strided(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_ctrsm_batch_strided(ctx, (dagblas_layout)a[0].i, (dagblas_side)a[1].i,
        (dagblas_uplo)a[2].i, (dagblas_transpose)a[3].i, (dagblas_diag)a[4].i, a[5].i, a[6].i,
        a[7].c, a[8].p, a[9].i, a[10].i, a[11].p, a[12].i, a[13].i, a[14].i, request); }
static dagblas_status call_ztrsm_batch_strided(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_ztrsm_batch_strided(ctx, (dagblas_layout)a[0].i, (dagblas_side)a[1].i,
        (dagblas_uplo)a[2].i, (dagblas_transpose)a[3].i, (dagblas_diag)a[4].i, a[5].i, a[6].i,
        a[7].z, a[8].p, a[9].i, a[10].i, a[11].p, a[12].i, a[13].i, a[14].i, request); }
static dagblas_status call_hgemm_batch_grouped(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_hgemm_batch_grouped(ctx, (dagblas_layout)a[0].i, a[1].p, a[2].p, a[3].p, a[4].p,
        a[5].p, a[6].p, a[7].p, a[8].p, a[9].p, a[10].p, a[11].p, a[12].p, a[13].p, a[14].i,
        a[15].p, request); }
static dagblas_status call_sgemm_batch_grouped(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_sgemm_batch_grouped(ctx, (dagblas_layout)a[0].i, a[1].p, a[2].p, a[3].p, a[4].p,
        a[5].p, a[6].p, a[7].p, a[8].p, a[9].p, a[10].p, a[11].p, a[12].p, a[13].p, a[14].i,
        a[15].p, request); }
static dagblas_status call_dgemm_batch_grouped(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_dgemm_batch_grouped(ctx, (dagblas_layout)a[0].i, a[1].p, a[2].p, a[3].p, a[4].p,
        a[5].p, a[6].p, a[7].p, a[8].p, a[9].p, a[10].p, a[11].p, a[12].p, a[13].p, a[14].i,
        a[15].p, request); }
static dagblas_status call_cgemm_batch_grouped(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_cgemm_batch_grouped(ctx, (dagblas_layout)a[0].i, a[1].p, a[2].p, a[3].p, a[4].p,
        a[5].p, a[6].p, a[7].p, a[8].p, a[9].p, a[10].p, a[11].p, a[12].p, a[13].p, a[14].i,
        a[15].p, request); }
static dagblas_status call_zgemm_batch_grouped(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_zgemm_batch_grouped(ctx, (dagblas_layout)a[0].i, a[1].p, a[2].p, a[3].p, a[4].p,
        a[5].p, a[6].p, a[7].p, a[8].p, a[9].p, a[10].p, a[11].p, a[12].p, a[13].p, a[14].i,
        a[15].p, request); }
static dagblas_status call_spotrf(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_spotrf(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i, a[2].i, a[3].p, a[4].i,
        a[5].p, request); }
static dagblas_status call_dpotrf(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_dpotrf(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i, a[2].i, a[3].p, a[4].i,
        a[5].p, request); }
static dagblas_status call_cpotrf(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_cpotrf(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i, a[2].i, a[3].p, a[4].i,
        a[5].p, request); }
static dagblas_status call_zpotrf(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_zpotrf(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i, a[2].i, a[3].p, a[4].i,
        a[5].p, request); }
static dagblas_status call_spotrs(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_spotrs(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i, a[2].i, a[3].i, a[4].p,
        a[5].i, a[6].p, a[7].i, request); }
static dagblas_status call_dpotrs(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_dpotrs(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i, a[2].i, a[3].i, a[4].p,
        a[5].i, a[6].p, a[7].i, request); }
static dagblas_status call_cpotrs(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_cpotrs(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i, a[2].i, a[3].i, a[4].p,
        a[5].i, a[6].p, a[7].i, request); }
static dagblas_status call_zpotrs(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_zpotrs(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i, a[2].i, a[3].i, a[4].p,
        a[5].i, a[6].p, a[7].i, request); }
static dagblas_status call_sposv(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_sposv(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i, a[2].i, a[3].i, a[4].p,
        a[5].i, a[6].p, a[7].i, a[8].p, request); }
static dagblas_status call_dposv(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_dposv(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i, a[2].i, a[3].i, a[4].p,
        a[5].i, a[6].p, a[7].i, a[8].p, request); }
static dagblas_status call_cposv(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_cposv(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i, a[2].i, a[3].i, a[4].p,
        a[5].i, a[6].p, a[7].i, a[8].p, request); }
static dagblas_status call_zposv(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_zposv(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i, a[2].i, a[3].i, a[4].p,
        a[5].i, a[6].p, a[7].i, a[8].p, request); }
static dagblas_status call_spotri(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_spotri(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i, a[2].i, a[3].p, a[4].i,
        a[5].p, request); }
static dagblas_status call_dpotri(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_dpotri(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i, a[2].i, a[3].p, a[4].i,
        a[5].p, request); }
static dagblas_status call_cpotri(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_cpotri(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i, a[2].i, a[3].p, a[4].i,
        a[5].p, request); }
static dagblas_status call_zpotri(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_zpotri(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i, a[2].i, a[3].p, a[4].i,
        a[5].p, request); }
static dagblas_status call_strtri(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_strtri(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i, (dagblas_diag)a[2].i,
        a[3].i, a[4].p, a[5].i, a[6].p, request); }
static dagblas_status call_dtrtri(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_dtrtri(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i, (dagblas_diag)a[2].i,
        a[3].i, a[4].p, a[5].i, a[6].p, request); }
static dagblas_status call_ctrtri(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_ctrtri(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i, (dagblas_diag)a[2].i,
        a[3].i, a[4].p, a[5].i, a[6].p, request); }
static dagblas_status call_ztrtri(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_ztrtri(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i, (dagblas_diag)a[2].i,
        a[3].i, a[4].p, a[5].i, a[6].p, request); }
static dagblas_status call_sgetrf(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_sgetrf(ctx, (dagblas_layout)a[0].i, a[1].i, a[2].i, a[3].p, a[4].i, a[5].p,
        a[6].p, request); }
static dagblas_status call_dgetrf(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_dgetrf(ctx, (dagblas_layout)a[0].i, a[1].i, a[2].i, a[3].p, a[4].i, a[5].p,
        a[6].p, request); }
static dagblas_status call_cgetrf(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_cgetrf(ctx, (dagblas_layout)a[0].i, a[1].i, a[2].i, a[3].p, a[4].i, a[5].p,
        a[6].p, request); }
static dagblas_status call_zgetrf(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_zgetrf(ctx, (dagblas_layout)a[0].i, a[1].i, a[2].i, a[3].p, a[4].i, a[5].p,
        a[6].p, request); }
static dagblas_status call_sgetrs(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_sgetrs(ctx, (dagblas_layout)a[0].i, (dagblas_transpose)a[1].i, a[2].i, a[3].i,
        a[4].p, a[5].i, a[6].p, a[7].p, a[8].i, request); }
static dagblas_status call_dgetrs(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_dgetrs(ctx, (dagblas_layout)a[0].i, (dagblas_transpose)a[1].i, a[2].i, a[3].i,
        a[4].p, a[5].i, a[6].p, a[7].p, a[8].i, request); }
static dagblas_status call_cgetrs(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_cgetrs(ctx, (dagblas_layout)a[0].i, (dagblas_transpose)a[1].i, a[2].i, a[3].i,
        a[4].p, a[5].i, a[6].p, a[7].p, a[8].i, request); }
static dagblas_status call_zgetrs(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_zgetrs(ctx, (dagblas_layout)a[0].i, (dagblas_transpose)a[1].i, a[2].i, a[3].i,
        a[4].p, a[5].i, a[6].p, a[7].p, a[8].i, request); }
static dagblas_status call_sgesv(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_sgesv(ctx, (dagblas_layout)a[0].i, a[1].i, a[2].i, a[3].p, a[4].i, a[5].p,
        a[6].p, a[7].i, a[8].p, request); }
static dagblas_status call_dgesv(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_dgesv(ctx, (dagblas_layout)a[0].i, a[1].i, a[2].i, a[3].p, a[4].i, a[5].p,
        a[6].p, a[7].i, a[8].p, request); }
static dagblas_status call_cgesv(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_cgesv(ctx, (dagblas_layout)a[0].i, a[1].i, a[2].i, a[3].p, a[4].i, a[5].p,
        a[6].p, a[7].i, a[8].p, request); }
static dagblas_status call_zgesv(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_zgesv(ctx, (dagblas_layout)a[0].i, a[1].i, a[2].i, a[3].p, a[4].i, a[5].p,
        a[6].p, a[7].i, a[8].p, request); }
static dagblas_status call_sgetri(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_sgetri(ctx, (dagblas_layout)a[0].i, a[1].i, a[2].p, a[3].i, a[4].p, a[5].p,
        request); }
static dagblas_status call_dgetri(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_dgetri(ctx, (dagblas_layout)a[0].i, a[1].i, a[2].p, a[3].i, a[4].p, a[5].p,
        request); }
static dagblas_status call_cgetri(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_cgetri(ctx, (dagblas_layout)a[0].i, a[1].i, a[2].p, a[3].i, a[4].p, a[5].p,
        request); }
static dagblas_status call_zgetri(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_zgetri(ctx, (dagblas_layout)a[0].i, a[1].i, a[2].p, a[3].i, a[4].p, a[5].p,
        request); }
static dagblas_status call_spotrf_batch(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_spotrf_batch(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i, a[2].i, a[3].p,
        a[4].i, a[5].p, a[6].i, request); }
static dagblas_status call_dpotrf_batch(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_dpotrf_batch(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i, a[2].i, a[3].p,
        a[4].i, a[5].p, a[6].i, request); }
static dagblas_status call_cpotrf_batch(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_cpotrf_batch(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i, a[2].i, a[3].p,
        a[4].i, a[5].p, a[6].i, request); }
static dagblas_status call_zpotrf_batch(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_zpotrf_batch(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i, a[2].i, a[3].p,
        a[4].i, a[5].p, a[6].i, request); }
static dagblas_status call_spotrf_batch_strided(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_spotrf_batch_strided(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i, a[2].i,
        a[3].p, a[4].i, a[5].i, a[6].p, a[7].i, request); }
static dagblas_status call_dpotrf_batch_strided(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_dpotrf_batch_strided(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i, a[2].i,
        a[3].p, a[4].i, a[5].i, a[6].p, a[7].i, request); }
static dagblas_status call_cpotrf_batch_strided(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_cpotrf_batch_strided(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i, a[2].i,
        a[3].p, a[4].i, a[5].i, a[6].p, a[7].i, request); }
static dagblas_status call_zpotrf_batch_strided(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_zpotrf_batch_strided(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i, a[2].i,
        a[3].p, a[4].i, a[5].i, a[6].p, a[7].i, request); }
static dagblas_status call_spotrs_batch(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_spotrs_batch(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i, a[2].i, a[3].i,
        a[4].p, a[5].i, a[6].p, a[7].i, a[8].i, request); }
static dagblas_status call_dpotrs_batch(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_dpotrs_batch(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i, a[2].i, a[3].i,
        a[4].p, a[5].i, a[6].p, a[7].i, a[8].i, request); }
static dagblas_status call_cpotrs_batch(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_cpotrs_batch(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i, a[2].i, a[3].i,
        a[4].p, a[5].i, a[6].p, a[7].i, a[8].i, request); }
static dagblas_status call_zpotrs_batch(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_zpotrs_batch(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i, a[2].i, a[3].i,
        a[4].p, a[5].i, a[6].p, a[7].i, a[8].i, request); }
static dagblas_status call_spotrs_batch_strided(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_spotrs_batch_strided(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i, a[2].i,
        a[3].i, a[4].p, a[5].i, a[6].i, a[7].p, a[8].i, a[9].i, a[10].i, request); }
static dagblas_status call_dpotrs_batch_strided(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_dpotrs_batch_strided(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i, a[2].i,
        a[3].i, a[4].p, a[5].i, a[6].i, a[7].p, a[8].i, a[9].i, a[10].i, request); }
static dagblas_status call_cpotrs_batch_strided(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_cpotrs_batch_strided(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i, a[2].i,
        a[3].i, a[4].p, a[5].i, a[6].i, a[7].p, a[8].i, a[9].i, a[10].i, request); }
static dagblas_status call_zpotrs_batch_strided(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_zpotrs_batch_strided(ctx, (dagblas_layout)a[0].i, (dagblas_uplo)a[1].i, a[2].i,
        a[3].i, a[4].p, a[5].i, a[6].i, a[7].p, a[8].i, a[9].i, a[10].i, request); }
static dagblas_status call_sgetrf_batch(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_sgetrf_batch(ctx, (dagblas_layout)a[0].i, a[1].i, a[2].i, a[3].p, a[4].i, a[5].p,
        a[6].p, a[7].i, request); }
static dagblas_status call_dgetrf_batch(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_dgetrf_batch(ctx, (dagblas_layout)a[0].i, a[1].i, a[2].i, a[3].p, a[4].i, a[5].p,
        a[6].p, a[7].i, request); }
static dagblas_status call_cgetrf_batch(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_cgetrf_batch(ctx, (dagblas_layout)a[0].i, a[1].i, a[2].i, a[3].p, a[4].i, a[5].p,
        a[6].p, a[7].i, request); }
static dagblas_status call_zgetrf_batch(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_zgetrf_batch(ctx, (dagblas_layout)a[0].i, a[1].i, a[2].i, a[3].p, a[4].i, a[5].p,
        a[6].p, a[7].i, request); }
static dagblas_status call_sgetrf_batch_strided(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_sgetrf_batch_strided(ctx, (dagblas_layout)a[0].i, a[1].i, a[2].i, a[3].p, a[4].i,
        a[5].i, a[6].p, a[7].i, a[8].p, a[9].i, request); }
static dagblas_status call_dgetrf_batch_strided(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_dgetrf_batch_strided(ctx, (dagblas_layout)a[0].i, a[1].i, a[2].i, a[3].p, a[4].i,
        a[5].i, a[6].p, a[7].i, a[8].p, a[9].i, request); }
static dagblas_status call_cgetrf_batch_strided(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_cgetrf_batch_strided(ctx, (dagblas_layout)a[0].i, a[1].i, a[2].i, a[3].p, a[4].i,
        a[5].i, a[6].p, a[7].i, a[8].p, a[9].i, request); }
static dagblas_status call_zgetrf_batch_strided(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_zgetrf_batch_strided(ctx, (dagblas_layout)a[0].i, a[1].i, a[2].i, a[3].p, a[4].i,
        a[5].i, a[6].p, a[7].i, a[8].p, a[9].i, request); }
static dagblas_status call_sgetrs_batch(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_sgetrs_batch(ctx, (dagblas_layout)a[0].i, (dagblas_transpose)a[1].i, a[2].i,
        a[3].i, a[4].p, a[5].i, a[6].p, a[7].p, a[8].i, a[9].i, request); }
static dagblas_status call_dgetrs_batch(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_dgetrs_batch(ctx, (dagblas_layout)a[0].i, (dagblas_transpose)a[1].i, a[2].i,
        a[3].i, a[4].p, a[5].i, a[6].p, a[7].p, a[8].i, a[9].i, request); }
static dagblas_status call_cgetrs_batch(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_cgetrs_batch(ctx, (dagblas_layout)a[0].i, (dagblas_transpose)a[1].i, a[2].i,
        a[3].i, a[4].p, a[5].i, a[6].p, a[7].p, a[8].i, a[9].i, request); }
static dagblas_status call_zgetrs_batch(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_zgetrs_batch(ctx, (dagblas_layout)a[0].i, (dagblas_transpose)a[1].i, a[2].i,
        a[3].i, a[4].p, a[5].i, a[6].p, a[7].p, a[8].i, a[9].i, request); }
static dagblas_status call_sgetrs_batch_strided(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_sgetrs_batch_strided(ctx, (dagblas_layout)a[0].i, (dagblas_transpose)a[1].i,
        a[2].i, a[3].i, a[4].p, a[5].i, a[6].i, a[7].p, a[8].i, a[9].p, a[10].i, a[11].i, a[12].i,
        request); }
static dagblas_status call_dgetrs_batch_strided(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_dgetrs_batch_strided(ctx, (dagblas_layout)a[0].i, (dagblas_transpose)a[1].i,
        a[2].i, a[3].i, a[4].p, a[5].i, a[6].i, a[7].p, a[8].i, a[9].p, a[10].i, a[11].i, a[12].i,
        request); }
static dagblas_status call_cgetrs_batch_strided(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_cgetrs_batch_strided(ctx, (dagblas_layout)a[0].i, (dagblas_transpose)a[1].i,
        a[2].i, a[3].i, a[4].p, a[5].i, a[6].i, a[7].p, a[8].i, a[9].p, a[10].i, a[11].i, a[12].i,
        request); }
static dagblas_status call_zgetrs_batch_strided(dagblas_context *ctx, const dgb_argument *a,
    dagblas_request **request) {
    return dagblas_zgetrs_batch_strided(ctx, (dagblas_layout)a[0].i, (dagblas_transpose)a[1].i,
        a[2].i, a[3].i, a[4].p, a[5].i, a[6].i, a[7].p, a[8].i, a[9].p, a[10].i, a[11].i, a[12].i,
        request); }

const dgb_routine dgb_routines[] = {
    {"srotg", "pppp", call_srotg},
    {"drotg", "pppp", call_drotg},
    {"crotg", "pppp", call_crotg},
    {"zrotg", "pppp", call_zrotg},
    {"srotmg", "pppsp", call_srotmg},
    {"drotmg", "pppdp", call_drotmg},
    {"srot", "ipipiss", call_srot},
    {"drot", "ipipidd", call_drot},
    {"csrot", "ipipiss", call_csrot},
    {"zdrot", "ipipidd", call_zdrot},
    {"srotm", "ipipip", call_srotm},
    {"drotm", "ipipip", call_drotm},
    {"hswap", "ipipi", call_hswap},
    {"sswap", "ipipi", call_sswap},
    {"dswap", "ipipi", call_dswap},
    {"cswap", "ipipi", call_cswap},
    {"zswap", "ipipi", call_zswap},
    {"hscal", "ispi", call_hscal},
    {"sscal", "ispi", call_sscal},
    {"dscal", "idpi", call_dscal},
    {"cscal", "icpi", call_cscal},
    {"zscal", "izpi", call_zscal},
    {"csscal", "ispi", call_csscal},
    {"zdscal", "idpi", call_zdscal},
    {"hcopy", "ipipi", call_hcopy},
    {"scopy", "ipipi", call_scopy},
    {"dcopy", "ipipi", call_dcopy},
    {"ccopy", "ipipi", call_ccopy},
    {"zcopy", "ipipi", call_zcopy},
    {"haxpy", "ispipi", call_haxpy},
    {"saxpy", "ispipi", call_saxpy},
    {"daxpy", "idpipi", call_daxpy},
    {"caxpy", "icpipi", call_caxpy},
    {"zaxpy", "izpipi", call_zaxpy},
    {"haxpby", "ispispi", call_haxpby},
    {"saxpby", "ispispi", call_saxpby},
    {"daxpby", "idpidpi", call_daxpby},
    {"caxpby", "icpicpi", call_caxpby},
    {"zaxpby", "izpizpi", call_zaxpby},
    {"hdot", "ipipip", call_hdot},
    {"sdot", "ipipip", call_sdot},
    {"ddot", "ipipip", call_ddot},
    {"cdotu", "ipipip", call_cdotu},
    {"zdotu", "ipipip", call_zdotu},
    {"cdotc", "ipipip", call_cdotc},
    {"zdotc", "ipipip", call_zdotc},
    {"sdsdot", "ispipip", call_sdsdot},
    {"dsdot", "ipipip", call_dsdot},
    {"hnrm2", "ipip", call_hnrm2},
    {"snrm2", "ipip", call_snrm2},
    {"dnrm2", "ipip", call_dnrm2},
    {"scnrm2", "ipip", call_scnrm2},
    {"dznrm2", "ipip", call_dznrm2},
    {"hasum", "ipip", call_hasum},
    {"sasum", "ipip", call_sasum},
    {"dasum", "ipip", call_dasum},
    {"scasum", "ipip", call_scasum},
    {"dzasum", "ipip", call_dzasum},
    {"hsum", "ipip", call_hsum},
    {"ssum", "ipip", call_ssum},
    {"dsum", "ipip", call_dsum},
    {"scsum", "ipip", call_scsum},
    {"dzsum", "ipip", call_dzsum},
    {"ihamax", "ipip", call_ihamax},
    {"isamax", "ipip", call_isamax},
    {"idamax", "ipip", call_idamax},
    {"icamax", "ipip", call_icamax},
    {"izamax", "ipip", call_izamax},
    {"ihamin", "ipip", call_ihamin},
    {"isamin", "ipip", call_isamin},
    {"idamin", "ipip", call_idamin},
    {"icamin", "ipip", call_icamin},
    {"izamin", "ipip", call_izamin},
    {"ihmax", "ipip", call_ihmax},
    {"ismax", "ipip", call_ismax},
    {"idmax", "ipip", call_idmax},
    {"icmax", "ipip", call_icmax},
    {"izmax", "ipip", call_izmax},
    {"ihmin", "ipip", call_ihmin},
    {"ismin", "ipip", call_ismin},
    {"idmin", "ipip", call_idmin},
    {"icmin", "ipip", call_icmin},
    {"izmin", "ipip", call_izmin},
    {"haxpy_indirect", "ispppipi", call_haxpy_indirect},
    {"saxpy_indirect", "ispppipi", call_saxpy_indirect},
    {"daxpy_indirect", "idpppipi", call_daxpy_indirect},
    {"caxpy_indirect", "icpppipi", call_caxpy_indirect},
    {"zaxpy_indirect", "izpppipi", call_zaxpy_indirect},
    {"haypx_indirect", "ispispppi", call_haypx_indirect},
    {"saypx_indirect", "ispispppi", call_saypx_indirect},
    {"daypx_indirect", "idpidpppi", call_daypx_indirect},
    {"caypx_indirect", "icpicpppi", call_caypx_indirect},
    {"zaypx_indirect", "izpizpppi", call_zaypx_indirect},
    {"haxpby_indirect", "isppisppi", call_haxpby_indirect},
    {"saxpby_indirect", "isppisppi", call_saxpby_indirect},
    {"daxpby_indirect", "idppidppi", call_daxpby_indirect},
    {"caxpby_indirect", "icppicppi", call_caxpby_indirect},
    {"zaxpby_indirect", "izppizppi", call_zaxpby_indirect},
    {"hscal_indirect", "ispppi", call_hscal_indirect},
    {"sscal_indirect", "ispppi", call_sscal_indirect},
    {"dscal_indirect", "idpppi", call_dscal_indirect},
    {"cscal_indirect", "icpppi", call_cscal_indirect},
    {"zscal_indirect", "izpppi", call_zscal_indirect},
    {"csscal_indirect", "ispppi", call_csscal_indirect},
    {"zdscal_indirect", "idpppi", call_zdscal_indirect},
    {"hscalar_add", "spspp", call_hscalar_add},
    {"sscalar_add", "spspp", call_sscalar_add},
    {"dscalar_add", "dpdpp", call_dscalar_add},
    {"cscalar_add", "cpcpp", call_cscalar_add},
    {"zscalar_add", "zpzpp", call_zscalar_add},
    {"hscalar_mul", "sppp", call_hscalar_mul},
    {"sscalar_mul", "sppp", call_sscalar_mul},
    {"dscalar_mul", "dppp", call_dscalar_mul},
    {"cscalar_mul", "cppp", call_cscalar_mul},
    {"zscalar_mul", "zppp", call_zscalar_mul},
    {"hscalar_div", "sppp", call_hscalar_div},
    {"sscalar_div", "sppp", call_sscalar_div},
    {"dscalar_div", "dppp", call_dscalar_div},
    {"cscalar_div", "cppp", call_cscalar_div},
    {"zscalar_div", "zppp", call_zscalar_div},
    {"hscalar_sqrt", "pp", call_hscalar_sqrt},
    {"sscalar_sqrt", "pp", call_sscalar_sqrt},
    {"dscalar_sqrt", "pp", call_dscalar_sqrt},
    {"hgemv", "iiiispipispi", call_hgemv},
    {"sgemv", "iiiispipispi", call_sgemv},
    {"dgemv", "iiiidpipidpi", call_dgemv},
    {"cgemv", "iiiicpipicpi", call_cgemv},
    {"zgemv", "iiiizpipizpi", call_zgemv},
    {"hgbmv", "iiiiiispipispi", call_hgbmv},
    {"sgbmv", "iiiiiispipispi", call_sgbmv},
    {"dgbmv", "iiiiiidpipidpi", call_dgbmv},
    {"cgbmv", "iiiiiicpipicpi", call_cgbmv},
    {"zgbmv", "iiiiiizpipizpi", call_zgbmv},
    {"hsymv", "iiispipispi", call_hsymv},
    {"ssymv", "iiispipispi", call_ssymv},
    {"dsymv", "iiidpipidpi", call_dsymv},
    {"hsbmv", "iiiispipispi", call_hsbmv},
    {"ssbmv", "iiiispipispi", call_ssbmv},
    {"dsbmv", "iiiidpipidpi", call_dsbmv},
    {"hspmv", "iiisppispi", call_hspmv},
    {"sspmv", "iiisppispi", call_sspmv},
    {"dspmv", "iiidppidpi", call_dspmv},
    {"chemv", "iiicpipicpi", call_chemv},
    {"zhemv", "iiizpipizpi", call_zhemv},
    {"chbmv", "iiiicpipicpi", call_chbmv},
    {"zhbmv", "iiiizpipizpi", call_zhbmv},
    {"chpmv", "iiicppicpi", call_chpmv},
    {"zhpmv", "iiizppizpi", call_zhpmv},
    {"htrmv", "iiiiipipi", call_htrmv},
    {"strmv", "iiiiipipi", call_strmv},
    {"dtrmv", "iiiiipipi", call_dtrmv},
    {"ctrmv", "iiiiipipi", call_ctrmv},
    {"ztrmv", "iiiiipipi", call_ztrmv},
    {"htbmv", "iiiiiipipi", call_htbmv},
    {"stbmv", "iiiiiipipi", call_stbmv},
    {"dtbmv", "iiiiiipipi", call_dtbmv},
    {"ctbmv", "iiiiiipipi", call_ctbmv},
    {"ztbmv", "iiiiiipipi", call_ztbmv},
    {"htpmv", "iiiiippi", call_htpmv},
    {"stpmv", "iiiiippi", call_stpmv},
    {"dtpmv", "iiiiippi", call_dtpmv},
    {"ctpmv", "iiiiippi", call_ctpmv},
    {"ztpmv", "iiiiippi", call_ztpmv},
    {"htrsv", "iiiiipipi", call_htrsv},
    {"strsv", "iiiiipipi", call_strsv},
    {"dtrsv", "iiiiipipi", call_dtrsv},
    {"ctrsv", "iiiiipipi", call_ctrsv},
    {"ztrsv", "iiiiipipi", call_ztrsv},
    {"htbsv", "iiiiiipipi", call_htbsv},
    {"stbsv", "iiiiiipipi", call_stbsv},
    {"dtbsv", "iiiiiipipi", call_dtbsv},
    {"ctbsv", "iiiiiipipi", call_ctbsv},
    {"ztbsv", "iiiiiipipi", call_ztbsv},
    {"htpsv", "iiiiippi", call_htpsv},
    {"stpsv", "iiiiippi", call_stpsv},
    {"dtpsv", "iiiiippi", call_dtpsv},
    {"ctpsv", "iiiiippi", call_ctpsv},
    {"ztpsv", "iiiiippi", call_ztpsv},
    {"hger", "iiispipipi", call_hger},
    {"sger", "iiispipipi", call_sger},
    {"dger", "iiidpipipi", call_dger},
    {"cgeru", "iiicpipipi", call_cgeru},
    {"zgeru", "iiizpipipi", call_zgeru},
    {"cgerc", "iiicpipipi", call_cgerc},
    {"zgerc", "iiizpipipi", call_zgerc},
    {"hsyr", "iiispipi", call_hsyr},
    {"ssyr", "iiispipi", call_ssyr},
    {"dsyr", "iiidpipi", call_dsyr},
    {"hspr", "iiispip", call_hspr},
    {"sspr", "iiispip", call_sspr},
    {"dspr", "iiidpip", call_dspr},
    {"cher", "iiispipi", call_cher},
    {"zher", "iiidpipi", call_zher},
    {"chpr", "iiispip", call_chpr},
    {"zhpr", "iiidpip", call_zhpr},
    {"hsyr2", "iiispipipi", call_hsyr2},
    {"ssyr2", "iiispipipi", call_ssyr2},
    {"dsyr2", "iiidpipipi", call_dsyr2},
    {"hspr2", "iiispipip", call_hspr2},
    {"sspr2", "iiispipip", call_sspr2},
    {"dspr2", "iiidpipip", call_dspr2},
    {"cher2", "iiicpipipi", call_cher2},
    {"zher2", "iiizpipipi", call_zher2},
    {"chpr2", "iiicpipip", call_chpr2},
    {"zhpr2", "iiizpipip", call_zhpr2},
    {"hgemm", "iiiiiispipispi", call_hgemm},
    {"sgemm", "iiiiiispipispi", call_sgemm},
    {"dgemm", "iiiiiidpipidpi", call_dgemm},
    {"cgemm", "iiiiiicpipicpi", call_cgemm},
    {"zgemm", "iiiiiizpipizpi", call_zgemm},
    {"hgemmt", "iiiiiispipispi", call_hgemmt},
    {"sgemmt", "iiiiiispipispi", call_sgemmt},
    {"dgemmt", "iiiiiidpipidpi", call_dgemmt},
    {"cgemmt", "iiiiiicpipicpi", call_cgemmt},
    {"zgemmt", "iiiiiizpipizpi", call_zgemmt},
    {"hsymm", "iiiiispipispi", call_hsymm},
    {"ssymm", "iiiiispipispi", call_ssymm},
    {"dsymm", "iiiiidpipidpi", call_dsymm},
    {"csymm", "iiiiicpipicpi", call_csymm},
    {"zsymm", "iiiiizpipizpi", call_zsymm},
    {"chemm", "iiiiicpipicpi", call_chemm},
    {"zhemm", "iiiiizpipizpi", call_zhemm},
    {"hsyrk", "iiiiispispi", call_hsyrk},
    {"ssyrk", "iiiiispispi", call_ssyrk},
    {"dsyrk", "iiiiidpidpi", call_dsyrk},
    {"csyrk", "iiiiicpicpi", call_csyrk},
    {"zsyrk", "iiiiizpizpi", call_zsyrk},
    {"cherk", "iiiiispispi", call_cherk},
    {"zherk", "iiiiidpidpi", call_zherk},
    {"hsyr2k", "iiiiispipispi", call_hsyr2k},
    {"ssyr2k", "iiiiispipispi", call_ssyr2k},
    {"dsyr2k", "iiiiidpipidpi", call_dsyr2k},
    {"csyr2k", "iiiiicpipicpi", call_csyr2k},
    {"zsyr2k", "iiiiizpipizpi", call_zsyr2k},
    {"cher2k", "iiiiicpipispi", call_cher2k},
    {"zher2k", "iiiiizpipidpi", call_zher2k},
    {"htrmm", "iiiiiiispipi", call_htrmm},
    {"strmm", "iiiiiiispipi", call_strmm},
    {"dtrmm", "iiiiiiidpipi", call_dtrmm},
    {"ctrmm", "iiiiiiicpipi", call_ctrmm},
    {"ztrmm", "iiiiiiizpipi", call_ztrmm},
    {"htrsm", "iiiiiiispipi", call_htrsm},
    {"strsm", "iiiiiiispipi", call_strsm},
    {"dtrsm", "iiiiiiidpipi", call_dtrsm},
    {"ctrsm", "iiiiiiicpipi", call_ctrsm},
    {"ztrsm", "iiiiiiizpipi", call_ztrsm},
    {"homatcopy", "iiiispipi", call_homatcopy},
    {"somatcopy", "iiiispipi", call_somatcopy},
    {"domatcopy", "iiiidpipi", call_domatcopy},
    {"comatcopy", "iiiicpipi", call_comatcopy},
    {"zomatcopy", "iiiizpipi", call_zomatcopy},
    {"hcopy_matrix", "iiipipi", call_hcopy_matrix},
    {"scopy_matrix", "iiipipi", call_scopy_matrix},
    {"dcopy_matrix", "iiipipi", call_dcopy_matrix},
    {"ccopy_matrix", "iiipipi", call_ccopy_matrix},
    {"zcopy_matrix", "iiipipi", call_zcopy_matrix},
    {"hfill", "ispi", call_hfill},
    {"sfill", "ispi", call_sfill},
    {"dfill", "idpi", call_dfill},
    {"cfill", "icpi", call_cfill},
    {"zfill", "izpi", call_zfill},
    {"hfill_matrix", "iiispi", call_hfill_matrix},
    {"sfill_matrix", "iiispi", call_sfill_matrix},
    {"dfill_matrix", "iiidpi", call_dfill_matrix},
    {"cfill_matrix", "iiicpi", call_cfill_matrix},
    {"zfill_matrix", "iiizpi", call_zfill_matrix},
    {"hgeam", "iiiiispispipi", call_hgeam},
    {"sgeam", "iiiiispispipi", call_sgeam},
    {"dgeam", "iiiiidpidpipi", call_dgeam},
    {"cgeam", "iiiiicpicpipi", call_cgeam},
    {"zgeam", "iiiiizpizpipi", call_zgeam},
    {"hdgmm", "iiiipipipi", call_hdgmm},
    {"sdgmm", "iiiipipipi", call_sdgmm},
    {"ddgmm", "iiiipipipi", call_ddgmm},
    {"cdgmm", "iiiipipipi", call_cdgmm},
    {"zdgmm", "iiiipipipi", call_zdgmm},
    {"hdgsm", "iiiipipipi", call_hdgsm},
    {"sdgsm", "iiiipipipi", call_sdgsm},
    {"ddgsm", "iiiipipipi", call_ddgsm},
    {"cdgsm", "iiiipipipi", call_cdgsm},
    {"zdgsm", "iiiipipipi", call_zdgsm},
    {"hlaset", "iiiisspi", call_hlaset},
    {"slaset", "iiiisspi", call_slaset},
    {"dlaset", "iiiiddpi", call_dlaset},
    {"claset", "iiiiccpi", call_claset},
    {"zlaset", "iiiizzpi", call_zlaset},
    {"hfill_diagonal", "iiispi", call_hfill_diagonal},
    {"sfill_diagonal", "iiispi", call_sfill_diagonal},
    {"dfill_diagonal", "iiidpi", call_dfill_diagonal},
    {"cfill_diagonal", "iiicpi", call_cfill_diagonal},
    {"zfill_diagonal", "iiizpi", call_zfill_diagonal},
    {"hshift_diagonal", "iiispi", call_hshift_diagonal},
    {"sshift_diagonal", "iiispi", call_sshift_diagonal},
    {"dshift_diagonal", "iiidpi", call_dshift_diagonal},
    {"cshift_diagonal", "iiicpi", call_cshift_diagonal},
    {"zshift_diagonal", "iiizpi", call_zshift_diagonal},
    {"hlange", "iiiipip", call_hlange},
    {"slange", "iiiipip", call_slange},
    {"dlange", "iiiipip", call_dlange},
    {"clange", "iiiipip", call_clange},
    {"zlange", "iiiipip", call_zlange},
    {"hnrm2_cols", "iiipipi", call_hnrm2_cols},
    {"snrm2_cols", "iiipipi", call_snrm2_cols},
    {"dnrm2_cols", "iiipipi", call_dnrm2_cols},
    {"scnrm2_cols", "iiipipi", call_scnrm2_cols},
    {"dznrm2_cols", "iiipipi", call_dznrm2_cols},
    {"hdot_matrix", "iiipipip", call_hdot_matrix},
    {"sdot_matrix", "iiipipip", call_sdot_matrix},
    {"ddot_matrix", "iiipipip", call_ddot_matrix},
    {"cdotu_matrix", "iiipipip", call_cdotu_matrix},
    {"zdotu_matrix", "iiipipip", call_zdotu_matrix},
    {"cdotc_matrix", "iiipipip", call_cdotc_matrix},
    {"zdotc_matrix", "iiipipip", call_zdotc_matrix},
    {"slag2h", "iiipipi", call_slag2h},
    {"dlag2h", "iiipipi", call_dlag2h},
    {"hlag2s", "iiipipi", call_hlag2s},
    {"dlag2s", "iiipipi", call_dlag2s},
    {"hlag2d", "iiipipi", call_hlag2d},
    {"slag2d", "iiipipi", call_slag2d},
    {"zlag2c", "iiipipi", call_zlag2c},
    {"clag2z", "iiipipi", call_clag2z},
    {"hhad", "ispipispi", call_hhad},
    {"shad", "ispipispi", call_shad},
    {"dhad", "idpipidpi", call_dhad},
    {"chad", "icpipicpi", call_chad},
    {"zhad", "izpipizpi", call_zhad},
    {"hlaswp", "iiipiiipi", call_hlaswp},
    {"slaswp", "iiipiiipi", call_slaswp},
    {"dlaswp", "iiipiiipi", call_dlaswp},
    {"claswp", "iiipiiipi", call_claswp},
    {"zlaswp", "iiipiiipi", call_zlaswp},
    {"him2col", "iiiiiiiiiiiipp", call_him2col},
    {"sim2col", "iiiiiiiiiiiipp", call_sim2col},
    {"dim2col", "iiiiiiiiiiiipp", call_dim2col},
    {"cim2col", "iiiiiiiiiiiipp", call_cim2col},
    {"zim2col", "iiiiiiiiiiiipp", call_zim2col},
    {"hcol2im", "iiiiiiiiiiiipp", call_hcol2im},
    {"scol2im", "iiiiiiiiiiiipp", call_scol2im},
    {"dcol2im", "iiiiiiiiiiiipp", call_dcol2im},
    {"ccol2im", "iiiiiiiiiiiipp", call_ccol2im},
    {"zcol2im", "iiiiiiiiiiiipp", call_zcol2im},
    {"hconvgemm", "iiiiiiiiiiiiiippp", call_hconvgemm},
    {"sconvgemm", "iiiiiiiiiiiiiippp", call_sconvgemm},
    {"dconvgemm", "iiiiiiiiiiiiiippp", call_dconvgemm},
    {"haxpy_batch", "ippipii", call_haxpy_batch},
    {"saxpy_batch", "ippipii", call_saxpy_batch},
    {"daxpy_batch", "ippipii", call_daxpy_batch},
    {"caxpy_batch", "ippipii", call_caxpy_batch},
    {"zaxpy_batch", "ippipii", call_zaxpy_batch},
    {"haxpy_batch_strided", "ispiipiii", call_haxpy_batch_strided},
    {"saxpy_batch_strided", "ispiipiii", call_saxpy_batch_strided},
    {"daxpy_batch_strided", "idpiipiii", call_daxpy_batch_strided},
    {"caxpy_batch_strided", "icpiipiii", call_caxpy_batch_strided},
    {"zaxpy_batch_strided", "izpiipiii", call_zaxpy_batch_strided},
    {"hgemv_batch", "iiiippipippii", call_hgemv_batch},
    {"sgemv_batch", "iiiippipippii", call_sgemv_batch},
    {"dgemv_batch", "iiiippipippii", call_dgemv_batch},
    {"cgemv_batch", "iiiippipippii", call_cgemv_batch},
    {"zgemv_batch", "iiiippipippii", call_zgemv_batch},
    {"hgemv_batch_strided", "iiiispiipiispiii", call_hgemv_batch_strided},
    {"sgemv_batch_strided", "iiiispiipiispiii", call_sgemv_batch_strided},
    {"dgemv_batch_strided", "iiiidpiipiidpiii", call_dgemv_batch_strided},
    {"cgemv_batch_strided", "iiiicpiipiicpiii", call_cgemv_batch_strided},
    {"zgemv_batch_strided", "iiiizpiipiizpiii", call_zgemv_batch_strided},
    {"hgemm_batch", "iiiiiippipippii", call_hgemm_batch},
    {"sgemm_batch", "iiiiiippipippii", call_sgemm_batch},
    {"dgemm_batch", "iiiiiippipippii", call_dgemm_batch},
    {"cgemm_batch", "iiiiiippipippii", call_cgemm_batch},
    {"zgemm_batch", "iiiiiippipippii", call_zgemm_batch},
    {"hgemm_batch_strided", "iiiiiispiipiispiii", call_hgemm_batch_strided},
    {"sgemm_batch_strided", "iiiiiispiipiispiii", call_sgemm_batch_strided},
    {"dgemm_batch_strided", "iiiiiidpiipiidpiii", call_dgemm_batch_strided},
    {"cgemm_batch_strided", "iiiiiicpiipiicpiii", call_cgemm_batch_strided},
    {"zgemm_batch_strided", "iiiiiizpiipiizpiii", call_zgemm_batch_strided},
    {"htrsm_batch", "iiiiiiippipii", call_htrsm_batch},
    {"strsm_batch", "iiiiiiippipii", call_strsm_batch},
    {"dtrsm_batch", "iiiiiiippipii", call_dtrsm_batch},
    {"ctrsm_batch", "iiiiiiippipii", call_ctrsm_batch},
    {"ztrsm_batch", "iiiiiiippipii", call_ztrsm_batch},
    {"htrsm_batch_strided", "iiiiiiispiipiii", call_htrsm_batch_strided},
    {"strsm_batch_strided", "iiiiiiispiipiii", call_strsm_batch_strided},
    {"dtrsm_batch_strided", "iiiiiiidpiipiii", call_dtrsm_batch_strided},
    {"ctrsm_batch_strided", "iiiiiiicpiipiii", call_ctrsm_batch_strided},
    {"ztrsm_batch_strided", "iiiiiiizpiipiii", call_ztrsm_batch_strided},
    {"hgemm_batch_grouped", "ipppppppppppppip", call_hgemm_batch_grouped},
    {"sgemm_batch_grouped", "ipppppppppppppip", call_sgemm_batch_grouped},
    {"dgemm_batch_grouped", "ipppppppppppppip", call_dgemm_batch_grouped},
    {"cgemm_batch_grouped", "ipppppppppppppip", call_cgemm_batch_grouped},
    {"zgemm_batch_grouped", "ipppppppppppppip", call_zgemm_batch_grouped},
    {"spotrf", "iiipip", call_spotrf},
    {"dpotrf", "iiipip", call_dpotrf},
    {"cpotrf", "iiipip", call_cpotrf},
    {"zpotrf", "iiipip", call_zpotrf},
    {"spotrs", "iiiipipi", call_spotrs},
    {"dpotrs", "iiiipipi", call_dpotrs},
    {"cpotrs", "iiiipipi", call_cpotrs},
    {"zpotrs", "iiiipipi", call_zpotrs},
    {"sposv", "iiiipipip", call_sposv},
    {"dposv", "iiiipipip", call_dposv},
    {"cposv", "iiiipipip", call_cposv},
    {"zposv", "iiiipipip", call_zposv},
    {"spotri", "iiipip", call_spotri},
    {"dpotri", "iiipip", call_dpotri},
    {"cpotri", "iiipip", call_cpotri},
    {"zpotri", "iiipip", call_zpotri},
    {"strtri", "iiiipip", call_strtri},
    {"dtrtri", "iiiipip", call_dtrtri},
    {"ctrtri", "iiiipip", call_ctrtri},
    {"ztrtri", "iiiipip", call_ztrtri},
    {"sgetrf", "iiipipp", call_sgetrf},
    {"dgetrf", "iiipipp", call_dgetrf},
    {"cgetrf", "iiipipp", call_cgetrf},
    {"zgetrf", "iiipipp", call_zgetrf},
    {"sgetrs", "iiiipippi", call_sgetrs},
    {"dgetrs", "iiiipippi", call_dgetrs},
    {"cgetrs", "iiiipippi", call_cgetrs},
    {"zgetrs", "iiiipippi", call_zgetrs},
    {"sgesv", "iiipippip", call_sgesv},
    {"dgesv", "iiipippip", call_dgesv},
    {"cgesv", "iiipippip", call_cgesv},
    {"zgesv", "iiipippip", call_zgesv},
    {"sgetri", "iipipp", call_sgetri},
    {"dgetri", "iipipp", call_dgetri},
    {"cgetri", "iipipp", call_cgetri},
    {"zgetri", "iipipp", call_zgetri},
    {"spotrf_batch", "iiipipi", call_spotrf_batch},
    {"dpotrf_batch", "iiipipi", call_dpotrf_batch},
    {"cpotrf_batch", "iiipipi", call_cpotrf_batch},
    {"zpotrf_batch", "iiipipi", call_zpotrf_batch},
    {"spotrf_batch_strided", "iiipiipi", call_spotrf_batch_strided},
    {"dpotrf_batch_strided", "iiipiipi", call_dpotrf_batch_strided},
    {"cpotrf_batch_strided", "iiipiipi", call_cpotrf_batch_strided},
    {"zpotrf_batch_strided", "iiipiipi", call_zpotrf_batch_strided},
    {"spotrs_batch", "iiiipipii", call_spotrs_batch},
    {"dpotrs_batch", "iiiipipii", call_dpotrs_batch},
    {"cpotrs_batch", "iiiipipii", call_cpotrs_batch},
    {"zpotrs_batch", "iiiipipii", call_zpotrs_batch},
    {"spotrs_batch_strided", "iiiipiipiii", call_spotrs_batch_strided},
    {"dpotrs_batch_strided", "iiiipiipiii", call_dpotrs_batch_strided},
    {"cpotrs_batch_strided", "iiiipiipiii", call_cpotrs_batch_strided},
    {"zpotrs_batch_strided", "iiiipiipiii", call_zpotrs_batch_strided},
    {"sgetrf_batch", "iiipippi", call_sgetrf_batch},
    {"dgetrf_batch", "iiipippi", call_dgetrf_batch},
    {"cgetrf_batch", "iiipippi", call_cgetrf_batch},
    {"zgetrf_batch", "iiipippi", call_zgetrf_batch},
    {"sgetrf_batch_strided", "iiipiipipi", call_sgetrf_batch_strided},
    {"dgetrf_batch_strided", "iiipiipipi", call_dgetrf_batch_strided},
    {"cgetrf_batch_strided", "iiipiipipi", call_cgetrf_batch_strided},
    {"zgetrf_batch_strided", "iiipiipipi", call_zgetrf_batch_strided},
    {"sgetrs_batch", "iiiipippii", call_sgetrs_batch},
    {"dgetrs_batch", "iiiipippii", call_dgetrs_batch},
    {"cgetrs_batch", "iiiipippii", call_cgetrs_batch},
    {"zgetrs_batch", "iiiipippii", call_zgetrs_batch},
    {"sgetrs_batch_strided", "iiiipiipipiii", call_sgetrs_batch_strided},
    {"dgetrs_batch_strided", "iiiipiipipiii", call_dgetrs_batch_strided},
    {"cgetrs_batch_strided", "iiiipiipipiii", call_cgetrs_batch_strided},
    {"zgetrs_batch_strided", "iiiipiipipiii", call_zgetrs_batch_strided},
};

const size_t dgb_routine_count = 457;
