; SPDX-License-Identifier: GPL-3.0-or-later
; Unpacks the file IN, of BLOCK_BYTES, to the file OUT, of BYTES. With FLAT it does so in protected mode.
	org	0x100

SOURCE	equ	0x30003			; linear addresses, and odd ones
TARGET	equ	0x60005
PART	equ	0x4000

	mov	ax, 0x3d00
	mov	dx, in_name
	mov	esi, SOURCE
	mov	edi, BLOCK_BYTES
	mov	bp, 0x3f00
	call	transfer

	mov	esi, SOURCE
	mov	ecx, BLOCK_BYTES
	mov	edi, TARGET
%ifdef FLAT
	mov	[real_segment], cs
	xor	ebx, ebx
	mov	bx, cs
	shl	ebx, 4
	add	[table + 2], ebx
	add	[code_32 + 2], ebx
	add	[code_16 + 2], ebx
	cli
	lgdt	[table]
	mov	dx, ds
	mov	eax, cr0
	inc	ax
	mov	cr0, eax
	jmp	code_32 - table:protected
	bits	32
protected:
	mov	ax, data - table
	mov	ds, ax
	mov	es, ax
	call	lz4_unpack
	jmp	code_16 - table:leaving
%include "lz4.asm"
	bits	16
leaving:
	mov	eax, cr0
	dec	ax
	mov	cr0, eax
	db	0xea			; a far jump
	dw	real
real_segment:
	dw	0
table:	dw	31
	dd	table
	dw	0
code_32: dw	0xffff, 0, 0x9a00, 0x00cf
code_16: dw	0xffff, 0, 0x9a00, 0
data:	dw	0xffff, 0, 0x9200, 0x00cf
real:	mov	ds, dx
	mov	es, dx
	sti
%else
	call	lz4_unpack
%endif

	mov	ah, 0x3c
	xor	cx, cx
	mov	dx, out_name
	mov	esi, TARGET
	mov	edi, BYTES
	mov	bp, 0x4000
	call	transfer
	ret

; Opens a file by the call in AX, and reads or writes EDI bytes at ESI by the call in BP.
transfer:
	int	0x21
	mov	bx, ax
	push	ds
.part:	mov	ecx, PART
	cmp	ecx, edi
	jbe	.whole
	mov	ecx, edi
.whole:	mov	eax, esi
	shr	eax, 4
	mov	ds, ax
	mov	dx, si
	and	dx, 15
	mov	ax, bp
	int	0x21
	add	esi, ecx
	sub	edi, ecx
	jnz	.part
	pop	ds
	mov	ah, 0x3e
	int	0x21
	ret

in_name: db	"IN", 0
out_name: db	"OUT", 0

%ifndef FLAT
%include "lz4.asm"
%endif
