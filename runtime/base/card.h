/* The hardware behind an OpenCL device, as far as its driver tells. */
#ifndef DGB_RUNTIME_BASE_CARD_H
#define DGB_RUNTIME_BASE_CARD_H

#include <CL/cl.h>
#include <stdbool.h>

typedef struct dgb_bus_address {
    cl_uint domain, bus, device, function;
} dgb_bus_address;

typedef struct dgb_card {
    bool has_address, has_domain, has_uuid;
    dgb_bus_address address;
    unsigned char uuid[16];
    bool shares_host_memory; /* an integrated GPU, or a CPU */
} dgb_card;

dgb_card dgb_card_of(cl_device_id device);

/* By either name, as two drivers may each make up their own UUID, or give only that. */
bool dgb_is_same_card(const dgb_card *a, const dgb_card *b);

#endif
