#include "mpi/api/transport.h"

#include <starpu_mpi.h>

#include "mpi/api/lifetime.h"
#include "mpi/api/polling.h"
#include "mpi/totals.h"

/* ---- A data interface whose only content is the address of a message ---- */

static dgb_mpi_message *message_of(starpu_data_handle_t handle)
{
    return *(dgb_mpi_message **)starpu_data_get_interface_on_node(handle, STARPU_MAIN_RAM);
}

#if STARPU_MAJOR_VERSION == 1 && STARPU_MINOR_VERSION < 4
static void register_message(starpu_data_handle_t handle, unsigned home_node, void *model)
#else
static void register_message(starpu_data_handle_t handle, int home_node, void *model)
#endif
{
    (void)home_node;
    for (unsigned node = 0; node < STARPU_MAXNODES; node++)
        *(dgb_mpi_message **)starpu_data_get_interface_on_node(handle, node) = model;
}

static void *address_of_array(void *interface, unsigned node)
{
    (void)node;
    return dgb_view_address((*(dgb_mpi_message **)interface)->array);
}

static size_t size_of(starpu_data_handle_t handle)
{
    return (size_t)dgb_message_bytes(message_of(handle));
}

static uint32_t hash_of_size(starpu_data_handle_t handle)
{
    return (uint32_t)size_of(handle);
}

static struct starpu_data_interface_ops interface = {.register_data_handle = register_message,
                                                     .to_pointer = address_of_array,
                                                     .get_size = size_of,
                                                     .footprint = hash_of_size,
                                                     .interfaceid = STARPU_UNKNOWN_INTERFACE_ID,
                                                     .interface_size = sizeof(dgb_mpi_message *),
                                                     .name = "dagblas message"};

/* StarPU-MPI holds the datatype for just as long as the elements are on their way. */
static int create_datatype(starpu_data_handle_t handle, MPI_Datatype *datatype)
{
    *datatype = dgb_message_datatype(message_of(handle));
    dgb_polling_count(DGB_MOVING, +1);
    return 0;
}

static void free_datatype(MPI_Datatype *datatype)
{
    MPI_Type_free(datatype);
    dgb_polling_count(DGB_MOVING, -1);
}

void dgb_transport_open(void)
{
    if (interface.interfaceid == STARPU_UNKNOWN_INTERFACE_ID)
        interface.interfaceid = (enum starpu_data_interface_id)starpu_data_interface_get_next_id();
    starpu_mpi_interface_datatype_register(interface.interfaceid, create_datatype, free_datatype);
    dgb_polling_open();
}

void dgb_transport_close(void)
{
    dgb_polling_close();
    starpu_mpi_interface_datatype_unregister(interface.interfaceid);
}

/* ---- Sending and receiving ---- */

typedef enum part { STATUS, ELEMENTS, PARTS } part;

/* StarPU-MPI keeps synchronous sends and receives in one table, so the direction is in the tag. */
static starpu_mpi_tag_t tag_of(const dgb_mpi_message *message, part which)
{
    const bool goes_up = (message->peer > dgb_ranks.mine) == (message->end == DGB_SOURCE);
    return (2 * message->serial + goes_up) * PARTS + which;
}

static void begin(dgb_mpi_message *message)
{
    message->parts_left = PARTS;
    starpu_variable_data_register(&message->status_handle, STARPU_MAIN_RAM,
                                  (uintptr_t)&message->status, sizeof message->status);
    starpu_data_register(&message->elements_handle, STARPU_MAIN_RAM, message, &interface);
    /* The runtime's graph has done the ordering. */
    starpu_data_set_sequential_consistency_flag(message->status_handle, 0);
    starpu_data_set_sequential_consistency_flag(message->elements_handle, 0);
    dgb_polling_count(DGB_POSTED, +1);
}

static void part_done(void *arg)
{
    dgb_mpi_message *message = arg;
    if (--message->parts_left > 0)
        return;
    starpu_data_unregister_no_coherency(message->status_handle);
    starpu_data_unregister_no_coherency(message->elements_handle);
    dgb_totals_add_message(message->end, dgb_message_bytes(message));
    dgb_polling_count(DGB_POSTED, -1);
    message->done(message->arg);
}

static void send_elements(void *arg)
{
    dgb_mpi_message *message = arg;
    part_done(message);
    starpu_mpi_isend_detached(message->elements_handle, message->peer, tag_of(message, ELEMENTS),
                              dgb_ranks.tiles, part_done, message);
}

void dgb_transport_post(dgb_mpi_message *message)
{
    begin(message);
    if (message->end == DGB_SOURCE) {
        starpu_mpi_issend_detached(message->status_handle, message->peer, tag_of(message, STATUS),
                                   dgb_ranks.tiles, send_elements, message);
        return;
    }
    starpu_mpi_irecv_detached(message->elements_handle, message->peer, tag_of(message, ELEMENTS),
                              dgb_ranks.tiles, part_done, message);
    starpu_mpi_irecv_detached(message->status_handle, message->peer, tag_of(message, STATUS),
                              dgb_ranks.tiles, part_done, message);
}
