/* Stands in for ttnn's RISC-V compiler and linker, and builds nothing.
 *
 * It leaves its arguments in the build's folder, as `argv`. The text of the program that it "links" is the path of
 * that folder, so a core's L1 tells which build the core was given. */
#include <elf.h>
#include <stddef.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { TEXT_ADDRESS = 0x5840, TEXT = 1, SYMBOLS, NAMES, RELOCATIONS, SECTIONS };
#define ALL_NAMES "\0.text\0.symtab\0.strtab\0.rela.text\0_start"
#define PART(field) .sh_offset = offsetof(struct program, field), .sh_size = sizeof program.field

/* The least that ttnn's loader takes: one segment, a `_start` and a relocation. */
static struct program {
    Elf32_Ehdr header;
    Elf32_Phdr segment;
    Elf32_Shdr sections[SECTIONS];
    Elf32_Sym symbols[2];
    Elf32_Rela relocation;
    char names[48];
    char text[1024];
} program = {
    .header = {.e_ident = {ELFMAG0, ELFMAG1, ELFMAG2, ELFMAG3, ELFCLASS32, ELFDATA2LSB, EV_CURRENT},
               .e_type = ET_EXEC, .e_machine = EM_RISCV, .e_version = EV_CURRENT, .e_entry = TEXT_ADDRESS,
               .e_ehsize = sizeof(Elf32_Ehdr), .e_shstrndx = NAMES,
               .e_phoff = offsetof(struct program, segment), .e_phentsize = sizeof(Elf32_Phdr), .e_phnum = 1,
               .e_shoff = offsetof(struct program, sections), .e_shentsize = sizeof(Elf32_Shdr), .e_shnum = SECTIONS},
    .segment = {.p_type = PT_LOAD, .p_offset = offsetof(struct program, text), .p_flags = PF_R | PF_X, .p_align = 4,
                .p_vaddr = TEXT_ADDRESS, .p_paddr = TEXT_ADDRESS,
                .p_filesz = sizeof program.text, .p_memsz = sizeof program.text},
    .sections = {
        [TEXT] = {.sh_name = 1, .sh_type = SHT_PROGBITS, PART(text), .sh_addr = TEXT_ADDRESS, .sh_addralign = 4,
                  .sh_flags = SHF_ALLOC | SHF_EXECINSTR},
        [SYMBOLS] = {.sh_name = 7, .sh_type = SHT_SYMTAB, PART(symbols), .sh_link = NAMES, .sh_info = 1,
                     .sh_entsize = sizeof(Elf32_Sym)},
        [NAMES] = {.sh_name = 15, .sh_type = SHT_STRTAB, PART(names)},
        [RELOCATIONS] = {.sh_name = 23, .sh_type = SHT_RELA, PART(relocation), .sh_link = SYMBOLS, .sh_info = TEXT,
                         .sh_entsize = sizeof(Elf32_Rela)},
    },
    .symbols = {[1] = {.st_name = 34, .st_value = TEXT_ADDRESS, .st_info = ELF32_ST_INFO(STB_GLOBAL, STT_FUNC),
                       .st_shndx = TEXT}},
    .relocation = {.r_offset = TEXT_ADDRESS, .r_info = ELF32_R_INFO(1, R_RISCV_NONE)},
    .names = ALL_NAMES,
};

static int finished(FILE *file)
{
    return file && !(ferror(file) | fclose(file));
}

int main(int count, char **words)
{
    const char *output = NULL, *rules = NULL;
    int compiles = 0;
    for (int i = 1; i < count; i++) {
        compiles |= !strcmp(words[i], "-c");
        output = strcmp(words[i], "-o") ? output : words[i + 1];
        rules = strcmp(words[i], "-MF") ? rules : words[i + 1];
    }
    if (!output)
        return puts("tilecert's stand-in") < 0;

    FILE *file = fopen(output, "wb");
    if (file && !compiles && !(getcwd(program.text, sizeof program.text) && fwrite(&program, sizeof program, 1, file)))
        return 1;
    int done = finished(file);
    if (rules) {
        /* ttnn takes a digest of each file that the object is said to depend on. */
        if ((file = fopen(rules, "w")))
            fprintf(file, "%s: argv\n", output);
        done &= finished(file);
    }
    if (compiles) {
        file = fopen("argv", "wb");
        for (int i = 1; file && i < count; i++)
            fwrite(words[i], strlen(words[i]) + 1, 1, file);
        done &= finished(file);
    }
    return !done;
}
