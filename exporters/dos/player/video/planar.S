/* SPDX-License-Identifier: MIT-0 */
/* Mode X. Addresses are 16 bits wide, so they wrap at the end of video memory. What is written four bytes at once
 * starts at a multiple of four, or lies on a page that the end does not cut, and so never straddles it. */
#include "dos-offsets.inc"
#include "exporters/dos/player/video/painters.inc"
#include "exporters/dos/player/video/vga-registers.h"

.macro  set_register port, index, value
        mov     $\port, %dx
        mov     $\value << 8 | \index, %ax
        out     %ax, %dx
.endm

/* Uses AX and DX. */
.macro  leave_latches
        cmpb    $0, painter_is_latched
        je      1f
        movb    $0, painter_is_latched
        set_register VGA_GRAPHICS, GRAPHICS_BIT_MASK, BIT_MASK_PROCESSOR
1:
.endm

        .globl  planar_draw_block
planar_draw_block:
        enter_painter
        mov     %edx, %esi
        leave_latches
        mov     %ecx, %edi
        shr     $2, %edi
        mov     $VGA_SEQUENCER, %dx
        mov     $VGA_SEGMENT, %ax
        mov     painter_blocks, %gs
        cmpw    $0, %gs:(, %esi, 4)
        jle     not_code
        mov     %ax, %ds
        and     $3, %cl
        mov     $0x11 << 8 | SEQUENCER_MAP_MASK, %ax
        shl     %cl, %ah
        mov     %cl, %bh
        mov     $GRAPHICS_READ_MAP, %bl
        lcall   *%gs:(, %esi, 4)
blank:
        leave_painter

not_code:
        jl      blank
        lds     %gs:(, %esi, 4), %si
        mov     %ax, %es
.irp plane, 1, 2, 4, 8
        mov     $\plane << 8 | SEQUENCER_MAP_MASK, %ax
        out     %ax, %dx
.if \plane > 1
        sub     $15 * PLANAR_PITCH + 4, %di
.endif
        movsl
.rept 15
        add     $PLANAR_PITCH - 4, %di
        movsl
.endr
.endr
        leave_painter

        .globl  planar_fill
planar_fill:
        enter_painter
        mov     %dx, %bx
        mov     FILL_POSITION(%bx), %edi
        shr     $2, %edi
        leave_latches
        set_register VGA_SEQUENCER, SEQUENCER_MAP_MASK, MAP_MASK_ALL
        pushw   $VGA_SEGMENT
        popw    %es
        spread_colour
        mov     FILL_LINES(%bx), %dx
1:      mov     $FILL_WIDTH / 16, %cx
        rep stosl
        add     $PLANAR_PITCH - FILL_WIDTH / 4, %di
        dec     %dx
        jnz     1b
        leave_painter

#define UNROLLED_LINES 16
#define LINE_CODE_BYTES 8

/* The latches hold one byte of each plane, so the moves are bytes. */
        .globl  planar_copy
planar_copy:
        enter_painter
        mov     %dx, %bx
        cmpb    $0, painter_is_latched
        jne     1f
        movb    $1, painter_is_latched
        set_register VGA_SEQUENCER, SEQUENCER_MAP_MASK, MAP_MASK_ALL
        set_register VGA_GRAPHICS, GRAPHICS_BIT_MASK, BIT_MASK_LATCHES
1:      mov     COPY_FROM(%bx), %si
        mov     COPY_TO(%bx), %di
        mov     COPY_LINES(%bx), %dx
        mov     COPY_BYTES(%bx), %bx
        mov     $VGA_SEGMENT, %ax
        mov     %ax, %ds
        mov     %ax, %es
        mov     $PLANAR_PITCH, %ax
        sub     %bx, %ax
        /* The first time round takes the odd lines. */
        imul    $-LINE_CODE_BYTES, %dx, %cx
        and     $(UNROLLED_LINES - 1) * LINE_CODE_BYTES, %cx
        add     $2f, %cx
        jmp     *%cx
2:
.rept UNROLLED_LINES
        mov     %bx, %cx
        rep movsb
        add     %ax, %si
        add     %ax, %di
.endr
.if . - 2b - UNROLLED_LINES * LINE_CODE_BYTES
.error "a line's code has another length"
.endif
        sub     $UNROLLED_LINES, %dx
        jg      2b
        leave_painter
