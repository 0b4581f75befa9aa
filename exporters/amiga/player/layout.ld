/* SPDX-License-Identifier: MIT-0 */
/* One piece at address 0, with the entry first, and then the code that a disk leaves out. */
ENTRY (start)

SECTIONS
{
  .text 0 : {
    KEEP (*(.entry)) *(.dos_only) . = ALIGN (4); dos_only_end = .;
    KEEP (*(.boot_entry)) *(.text .text.*) code_end = .;
    *(.rodata .rodata.*) *(.data .data.*) . = ALIGN (4);
  }
  .bss : { bss_start = .; *(.bss .bss.* COMMON) . = ALIGN (4); bss_end = .; }
  /DISCARD/ : { *(.comment .note.* .eh_frame .gnu.attributes) }
}
