/* The size of a transparent huge page. Large buffers are aligned to it, so that they can get some.
 */
#ifndef DGB_COMMON_MACHINE_PAGES_H
#define DGB_COMMON_MACHINE_PAGES_H

enum { DGB_HUGE_PAGE = 2 << 20 };

#endif
