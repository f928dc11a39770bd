"""Whether KVM works, found by running a guest: the device can open, and create a VM, and still be useless."""

from __future__ import annotations

import ctypes
import fcntl
import mmap
import os
import struct
from pathlib import Path

_CREATE_VM, _GET_VCPU_MMAP_SIZE, _CREATE_VCPU, _SET_TSS_ADDR, _RUN = 0xAE01, 0xAE04, 0xAE41, 0xAE47, 0xAE80
_SET_USER_MEMORY_REGION = 0x4020AE46
_EXIT_HLT = 5
_PAGE, _RESET_PAGE, _RESET_OFFSET = 4096, 0xFFFFF000, 0xFF0
_TSS = 0xFFFBD000
# A real CPU counts this far in milliseconds. A KVM that interprets its guest's instructions runs out of time.
_TURNS = 30_000_000


def run_guest() -> None:
    """Raises OSError, or outlasts the caller's patience, unless a guest runs at the CPU's own speed."""
    kvm = os.open("/dev/kvm", os.O_RDWR)
    if not {"vmx", "svm"} & set(Path("/proc/cpuinfo").read_text().split()):
        raise OSError("/dev/kvm opens, but the CPU shows neither vmx nor svm, so no stock guest can boot")
    vm = fcntl.ioctl(kvm, _CREATE_VM, 0)
    fcntl.ioctl(vm, _SET_TSS_ADDR, _TSS - (1 << 32))  # `ioctl` takes a signed int
    memory = mmap.mmap(-1, _PAGE)
    code = b"\x66\xb9" + struct.pack("<I", _TURNS) + b"\x66\x49\x75\xfc\xf4"  # mov ecx, N; 1: dec ecx; jnz 1b; hlt
    memory[_RESET_OFFSET : _RESET_OFFSET + len(code)] = code
    address = ctypes.addressof(ctypes.c_char.from_buffer(memory))
    fcntl.ioctl(vm, _SET_USER_MEMORY_REGION, struct.pack("<IIQQQ", 0, 0, _RESET_PAGE, _PAGE, address))
    vcpu = fcntl.ioctl(vm, _CREATE_VCPU, 0)
    state = mmap.mmap(vcpu, fcntl.ioctl(kvm, _GET_VCPU_MMAP_SIZE, 0))
    fcntl.ioctl(vcpu, _RUN, 0)
    (reason,) = struct.unpack_from("<I", state, 8)
    if reason != _EXIT_HLT:
        raise OSError(f"a test guest stopped with exit reason {reason}")


def hypervisor_signature() -> str:
    """CPUID's name for what this node runs on. QEMU's emulator is `TCGTCGTCGTCG`."""
    # push rbx; mov eax, 0x40000000; cpuid; store ebx, ecx and edx at rdi; pop rbx; ret
    code = bytes.fromhex("53 b800000040 0fa2 891f 894f04 895708 5b c3")
    page = mmap.mmap(-1, _PAGE, mmap.MAP_PRIVATE, mmap.PROT_READ | mmap.PROT_WRITE | mmap.PROT_EXEC)
    page.write(code)
    signature = ctypes.create_string_buffer(13)
    ctypes.CFUNCTYPE(None, ctypes.c_char_p)(ctypes.addressof(ctypes.c_char.from_buffer(page)))(signature)
    return signature.value.decode(errors="replace")
