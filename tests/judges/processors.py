"""Runs our machine code on other people's processors. The rest of each machine is not there."""

import struct
from typing import NamedTuple

from pytest import importorskip


def c64_memory_after(program):
    """All 64K, once a PRG that opens with a SYS line has come to rest."""
    cpu = importorskip("py65.devices.mpu6502").MPU(pc=int(program[7:].partition(b"\0")[0]))
    address = int.from_bytes(program[:2], "little")
    cpu.memory[address : address + len(program) - 2] = program[2:]
    for _ in range(10_000):
        before = cpu.pc
        if cpu.step().pc == before:
            return bytes(cpu.memory)
    raise AssertionError("the program never came to rest")


class StDisplay(NamedTuple):
    resolution: int
    cursor: int
    palette: tuple
    memory: bytes


def st_display_after(program):
    """What a TOS program leaves on show, with stand-ins for the screen's four XBIOS calls."""
    unicorn = importorskip("unicorn")
    m68k_const = importorskip("unicorn.m68k_const")
    start = 0x10000
    stack = 0x8000
    screen = 0x78000
    cpu = unicorn.Uc(unicorn.UC_ARCH_M68K, unicorn.UC_MODE_BIG_ENDIAN)
    cpu.ctl_set_cpu_model(m68k_const.UC_CPU_M68K_M68000)
    cpu.mem_map(0, 0x80000)
    cpu.mem_write(start, program[28:])
    cpu.reg_write(m68k_const.UC_M68K_REG_A7, stack)
    state = {}

    def xbios(cpu, vector, _):
        assert vector == 32 + 14
        call = cpu.mem_read(cpu.reg_read(m68k_const.UC_M68K_REG_A7), 12)
        match struct.unpack_from(">h", call)[0]:
            case 2:
                cpu.reg_write(m68k_const.UC_M68K_REG_D0, screen)
            case 5:
                logical, physical, state["resolution"] = struct.unpack_from(">iih", call, 2)
                assert logical == physical == -1
            case 6:
                state["palette"] = struct.unpack(
                    ">16H", cpu.mem_read(*struct.unpack_from(">I", call, 2), 32)
                )
            case 21:
                (state["cursor"],) = struct.unpack_from(">h", call, 2)
            case number:
                raise AssertionError(f"unexpected XBIOS call {number}")
        cpu.reg_write(m68k_const.UC_M68K_REG_PC, cpu.reg_read(m68k_const.UC_M68K_REG_PC) + 2)

    cpu.hook_add(unicorn.UC_HOOK_INTR, xbios)
    cpu.emu_start(start, 0, count=30_000)
    assert start <= cpu.reg_read(m68k_const.UC_M68K_REG_PC) < start + 100, (
        "it ran off the end of its code"
    )
    assert cpu.reg_read(m68k_const.UC_M68K_REG_A7) == stack
    return StDisplay(memory=bytes(cpu.mem_read(screen, 32000)), **state)
