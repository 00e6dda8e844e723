"""The 128 bytes that +3DOS and AMSDOS put before a file's data."""

from dataclasses import replace

from construct import Byte, Const, Default, Int16ul, Int24ul, Int32ul, Padded, RawCopy, Struct

from retroplay.roms_layout import amstrad_header, spectrum_header
from retroplay.roms_layout.contents import Checksum, Entry
from retroplay.roms_layout.discs.short_names import short_name
from retroplay.roms_layout.listing import Listing

PLUS3DOS_SIGNATURE = b"PLUS3DOS\x1a"
HEADER_SIZE = 128
_PLUS3DOS_FIELDS = Padded(
    HEADER_SIZE - 1,
    Struct(
        Const(PLUS3DOS_SIGNATURE),
        "issue" / Default(Byte, 1),
        "version" / Default(Byte, 0),
        "file_length" / Int32ul,
        "type" / Byte,
        "parameters" / spectrum_header.PARAMETERS,
    ),
)
_AMSDOS_FIELDS = Struct("header" / amstrad_header.HEADER, "length" / Int24ul)
PLUS3DOS = Struct("fields" / RawCopy(_PLUS3DOS_FIELDS), "sum" / Byte)
AMSDOS = Padded(HEADER_SIZE, Struct("fields" / RawCopy(_AMSDOS_FIELDS), "sum" / Int16ul))


def with_plus3dos_header(file: Entry) -> bytes:
    type = spectrum_header.KINDS.index(file.kind)
    parameters = spectrum_header.parameters_of(file)
    length = HEADER_SIZE + file.size
    fields = _PLUS3DOS_FIELDS.build({"file_length": length, "type": type, "parameters": parameters})
    header: bytes = PLUS3DOS.build({"fields": {"data": fields}, "sum": sum(fields) % 256})
    return header + file.data


def with_amsdos_header(file: Entry) -> bytes:
    if file.kind == "ASCII":  # text has none
        return file.data
    description = {
        "name": b"\0" + short_name(file.name) + bytes(4),
        "type": amstrad_header.TYPES[file.kind],
        "load_address": file.load_address,
        "length": file.size,
        "exec_address": file.exec_address,
    }
    fields = _AMSDOS_FIELDS.build({"header": description, "length": file.size})
    header: bytes = AMSDOS.build({"fields": {"data": fields}, "sum": sum(fields)})
    return header + file.data


def has_amsdos_header(data: bytes) -> bool:
    """Whether a file begins with an AMSDOS header, which only its sum marks."""
    if len(data) < HEADER_SIZE:
        return False
    header = AMSDOS.parse(data)
    return bool(header.sum and header.sum == sum(header.fields.data))


def without_header(file: Entry, listing: Listing) -> Entry:
    """The file as its header describes it, or as it is if it has none."""
    if file.size < HEADER_SIZE:
        return file
    if file.data.startswith(PLUS3DOS_SIGNATURE):
        header = PLUS3DOS.parse(file.data)
        fields = header.fields.value
        checksum = Checksum(header.sum, header.sum == sum(header.fields.data) % 256)
        if not checksum.holds:
            listing.damaged(file.offset, f"the header of {file.name} fails its checksum")
        data = file.data[HEADER_SIZE : fields.file_length]
        described = spectrum_header.describe(
            file.name, fields.type, fields.parameters, data, file.offset
        )
        return replace(described, checksum=checksum)
    if not has_amsdos_header(file.data):
        return file
    header = AMSDOS.parse(file.data)
    fields = header.fields.value.header
    data = file.data[HEADER_SIZE : HEADER_SIZE + (header.fields.value.length or fields.length)]
    kind = amstrad_header.kind_of(fields.type)
    checksum = Checksum(header.sum, holds=True)
    addresses = fields.load_address, fields.exec_address
    return Entry(file.name, kind, data, *addresses, checksum, file.offset)
