#include "mpi/message.h"

int64_t dgb_message_bytes(const dgb_mpi_message *message)
{
    const dgb_portion *portion = message->portion;
    const dgb_view *array = message->array;
    return (portion ? portion->rows.total * portion->cols.total : array->rows * array->cols) *
           dgb_size_of(array->type);
}

/* Those runs of items, or without any the first `count`. Frees the item's type. */
static MPI_Datatype several(MPI_Datatype item, const dgb_runs *runs, dgb_end end, int64_t count)
{
    MPI_Datatype all;
    if (runs)
        MPI_Type_indexed(runs->count, runs->length, runs->place[end], item, &all);
    else
        MPI_Type_contiguous((int)count, item, &all);
    MPI_Type_free(&item);
    return all;
}

MPI_Datatype dgb_message_datatype(const dgb_mpi_message *message)
{
    const dgb_portion *portion = message->portion;
    const dgb_view *array = message->array;
    const int64_t size = dgb_size_of(array->type);
    MPI_Datatype element, column;
    MPI_Type_contiguous((int)size, MPI_BYTE, &element);
    MPI_Datatype in_column =
        several(element, portion ? &portion->rows : NULL, message->end, array->rows);
    MPI_Type_create_resized(in_column, 0, (MPI_Aint)(array->ld * size), &column);
    MPI_Type_free(&in_column);
    MPI_Datatype all = several(column, portion ? &portion->cols : NULL, message->end, array->cols);
    MPI_Type_commit(&all);
    return all;
}
