/* SPDX-License-Identifier: MIT-0 */
/* The macros that planar.S and chunky.S share. */
        .code16
        .text

.macro  enter_painter
        push    %esi
        push    %edi
        push    %ebx
.endm

.macro  leave_painter
        mov     %ss, %ax
        mov     %ax, %ds
        mov     %ax, %es
        pop     %ebx
        pop     %edi
        pop     %esi
        retl
.endm

/* Fills EAX with the colour of the BlFill at BX. */
.macro  spread_colour
        movzbl  FILL_COLOUR(%bx), %eax
        imul    $0x01010101, %eax
.endm
