; SPDX-License-Identifier: MIT-0
; Written by Blitloom. Unpacks one LZ4 block on a 386, and trusts it to be whole.
; For NASM: include it in 16-bit code for real mode, or in 32-bit code for flat memory.
;
; In: ESI the block, ECX its bytes, EDI the target. No register changes.
; In real mode an address is linear (segment * 16 + offset), and the data may be longer than 64K.

lz4_unpack:
	pushad
	push	ds
	push	es
	cld
	lea	ebp, [esi + ecx]
.sequence:
	call	.read_byte
	mov	edx, eax
	shr	eax, 4
	call	.read_length
	call	.copy
	cmp	esi, ebp
	jae	.done
	call	.read_byte
	mov	ebx, eax
	call	.read_byte
	mov	bh, al
	mov	eax, edx
	and	eax, 15
	call	.read_length
	add	ecx, 4			; a match is four bytes longer than it says
	push	esi
	mov	esi, edi
	sub	esi, ebx
	call	.copy
	pop	esi
	jmp	.sequence
.done:
	pop	es
	pop	ds
	popad
	ret

; A length of 15 goes on in further bytes, up to the first that is not 255. From EAX to ECX.
.read_length:
	mov	ecx, eax
	cmp	al, 15
	jne	.has_length
.add_length:
	call	.read_byte
	add	ecx, eax
	cmp	al, 255
	je	.add_length
.has_length:
	ret

%if __BITS__ == 32

.read_byte:
	movzx	eax, byte [esi]
	inc	esi
	ret

.copy:
	rep movsb
	ret

%else

%macro lz4_split 2			; a linear address becomes a segment and an offset below 16
	mov	eax, %2
	shr	eax, 4
	mov	%1, ax
	and	%2, 15
%endmacro

.read_byte:
	push	esi
	lz4_split ds, esi
	movzx	eax, byte [si]
	pop	esi
	inc	esi
	ret

; An offset of 64K or more faults, so a long copy goes in parts.
.copy:
	mov	eax, 0x8000
	cmp	eax, ecx
	jbe	.copy_part
	mov	eax, ecx
.copy_part:
	pushad
	mov	cx, ax
	lz4_split ds, esi
	lz4_split es, edi
	rep movsb
	popad
	add	esi, eax
	add	edi, eax
	sub	ecx, eax
	jnz	.copy
	ret

%endif
