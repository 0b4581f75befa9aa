/* SPDX-License-Identifier: MIT-0 */
/* The composite display. Its buffer is larger than 64K, so each call makes a segment that starts where it draws. */
#include "dos-offsets.inc"
#include "exporters/dos/player/video/painters.inc"
#include "exporters/dos/player/video/vga-registers.h"

/* Turns the position in EDX into ES:DI, and leaves the segment in DX too. */
.macro  point_at_position
        mov     %dx, %di
        and     $15, %di
        shr     $4, %edx
        add     painter_buffer, %dx
        mov     %dx, %es
.endm

/* Leaves DI at the next tile. */
.macro  copy_pixels
.rept 15
        movsl; movsl; movsl; movsl
        add     $CHUNKY_PITCH - 16, %di
.endr
        movsl; movsl; movsl; movsl
        sub     $15 * CHUNKY_PITCH, %di
.endm

        .globl  chunky_draw_block
chunky_draw_block:
        enter_painter
        xchg    %ecx, %edx
        point_at_position
        mov     painter_blocks, %gs
        lds     %gs:(, %ecx, 4), %si
        test    %si, %si
        js      1f
        jz      2f
        mov     %dx, %ds
        lcall   *%gs:(, %ecx, 4)
1:      leave_painter
2:      copy_pixels
        leave_painter

        .globl  chunky_fill
chunky_fill:
        enter_painter
        mov     %dx, %bx
        mov     FILL_POSITION(%bx), %edx
        point_at_position
        spread_colour
        imul    $CHUNKY_PITCH / 4, FILL_LINES(%bx), %cx
        rep stosl
        leave_painter

/* FS:BX is the map, GS:EBP the playfield's part of the directory, and CX the end of the row. */
        .globl  chunky_draw_row
chunky_draw_row:
        enter_painter
        push    %ebp
        mov     ROW_POSITION(%eax), %edx
        point_at_position
        mov     ROW_FIRST_BLOCK(%eax), %ebp
        shl     $2, %ebp
        mov     ROW_COUNT(%eax), %cx
        mov     ROW_CELLS(%eax), %eax
        mov     %ax, %bx
        and     $15, %bx
        shr     $4, %eax
        mov     %ax, %fs
        add     %cx, %cx
        add     %bx, %cx
        mov     painter_blocks, %gs
next_tile:
        movswl  %fs:(%bx), %eax
        test    %eax, %eax
        js      animated
draw_tile:
        lds     %gs:(%ebp, %eax, 4), %si
        test    %si, %si
        jnz     not_pixels
        copy_pixels
        add     $2, %bx
        cmp     %cx, %bx
        jne     next_tile
        jmp     end_of_row

not_pixels:
        js      1f
        mov     %dx, %ds
        lcall   *%gs:(%ebp, %eax, 4)
1:      add     $16, %di
        add     $2, %bx
        cmp     %cx, %bx
        jne     next_tile
end_of_row:
        pop     %ebp
        leave_painter

animated:
        push    %cx
        push    %dx
        push    %fs
        mov     %ss, %cx
        mov     %cx, %ds
        mov     %cx, %es
        movzwl  %ax, %eax
        calll   chunky_animated_tile
        pop     %fs
        pop     %dx
        pop     %cx
        mov     %dx, %es
        jmp     draw_tile

/* The copy goes from the top down, as the beam does. */
        .globl  chunky_copy_to_card
chunky_copy_to_card:
        enter_painter
        push    %ebp
        mov     %ax, %di
        mov     %cx, %bp
        mov     painter_buffer, %ax
        add     $CHUNKY_PITCH, %ax      /* the origin, 16 lines down */
        pushw   $VGA_SEGMENT
        popw    %es
        mov     %dx, %bx
        shr     $2, %bx
1:      mov     %ax, %ds
        xor     %si, %si
        mov     %bx, %cx
        rep movsl
        mov     %dx, %cx
        sub     %si, %cx
        rep movsb
        add     $CHUNKY_PITCH / 16, %ax
        add     $CARD_PITCH, %di
        sub     %dx, %di
        dec     %bp
        jnz     1b
        pop     %ebp
        leave_painter
