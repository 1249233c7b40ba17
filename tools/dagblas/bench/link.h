/* The speed of copies between page-locked memory and the OpenCL device, which must be open. */
#ifndef DGB_BENCH_LINK_H
#define DGB_BENCH_LINK_H

/* The time to move these bytes with both directions overlapping, or a negative number if the link
 * could not be measured. The first call measures it. */
double link_seconds(double bytes_up, double bytes_down);

#endif
