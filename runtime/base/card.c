#include "runtime/base/card.h"

#include <string.h>

#include "common/machine/gpu.h"

/* Of extensions that not every header has. A driver without one refuses the question. */
enum {
    UUID_KHR = 0x106A,
    PCI_BUS_INFO_KHR = 0x410F,
    TOPOLOGY_AMD = 0x4037,
    PCI_BUS_ID_NV = 0x4008,
    PCI_SLOT_ID_NV = 0x4009,
    PCI_DOMAIN_ID_NV = 0x400A
};

#define ASK(device, what, answer) \
    (clGetDeviceInfo(device, what, sizeof(answer), &(answer), NULL) == CL_SUCCESS)

static bool ask_as_amd(cl_device_id device, dgb_card *card)
{
    enum { PCI_EXPRESS = 1 };
    struct {
        cl_uint type;
        unsigned char unused[17], bus, device, function;
    } topology;
    if (!ASK(device, TOPOLOGY_AMD, topology) || topology.type != PCI_EXPRESS)
        return false;
    card->address = (dgb_bus_address){0, topology.bus, topology.device, topology.function};
    return true;
}

static bool ask_as_nvidia(cl_device_id device, dgb_card *card)
{
    cl_uint bus, slot, domain = 0;
    if (!ASK(device, PCI_BUS_ID_NV, bus) || !ASK(device, PCI_SLOT_ID_NV, slot))
        return false;
    card->has_domain = ASK(device, PCI_DOMAIN_ID_NV, domain);
    card->address = (dgb_bus_address){domain, bus & 0xff, slot >> 3, slot & 7};
    return true;
}

dgb_card dgb_card_of(cl_device_id device)
{
    dgb_card card = {0};
    const dgb_card unknown = {0};
    card.has_domain = ASK(device, PCI_BUS_INFO_KHR, card.address);
    card.has_address = card.has_domain || ask_as_amd(device, &card) || ask_as_nvidia(device, &card);
    /* All zeros are what a driver gives that does not know: no GPU is the host's bridge. */
    card.has_address &= memcmp(&card.address, &unknown.address, sizeof card.address) != 0;
    card.has_uuid =
        ASK(device, UUID_KHR, card.uuid) && memcmp(card.uuid, unknown.uuid, sizeof card.uuid) != 0;
    cl_bool is_unified = CL_FALSE;
    card.shares_host_memory =
        !dgb_is_gpu(device) ||
        (ASK(device, CL_DEVICE_HOST_UNIFIED_MEMORY, is_unified) && is_unified);
    return card;
}

bool dgb_is_same_card(const dgb_card *a, const dgb_card *b)
{
    if (a->has_uuid && b->has_uuid && memcmp(a->uuid, b->uuid, sizeof a->uuid) == 0)
        return true;
    const dgb_bus_address *left = &a->address, *right = &b->address;
    return a->has_address && b->has_address && left->bus == right->bus &&
           left->device == right->device && left->function == right->function &&
           (left->domain == right->domain || !a->has_domain || !b->has_domain);
}
