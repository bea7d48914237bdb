/* Writing bots for tests. */
#include "support/bots.h"

#include <sys/stat.h>

#include "base/text.h"
#include "support/program.h"
#include "support/testing.h"

void write_script_bot(const char *path, const char *script)
{
    tr_text text = {0};
    tr_text_printf(&text, "#!/bin/sh\n%s\n", script);
    assert_int_equal(chmod(write_scratch_file(path, tr_text_string(&text)), 0755), 0);
    tr_text_free(&text);
}

void write_answering_bot(const char *path, const char *on_turn)
{
    tr_text text = {0};
    tr_text_printf(&text,
                   "while read -r line; do case $line in '{\"type\":\"turn\"'*) %s;; esac; done",
                   on_turn);
    write_script_bot(path, tr_text_string(&text));
    tr_text_free(&text);
}

void write_starter_bot(const char *path, const char *name)
{
    const program_run run = RUN("", "starter", name);
    assert_int_equal(run.status, 0);
    write_scratch_file(path, run.out);
}

void write_random_bot(const char *path)
{
    write_scratch_file(
        path,
        "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n"
        "int main(void) {\n"
        "  static char line[1 << 20];\n"
        "  while (fgets(line, sizeof line, stdin)) {\n"
        "    char *seed = strstr(line, \"\\\"seed\\\"\"), *list = strstr(line, \"actions\");\n"
        "    if (seed) srand(atoi(seed + 8));\n"
        "    if (!list) continue;\n"
        "    *strchr(list, ']') = 0;\n"
        "    const char *all[] = {\"up\", \"down\", \"left\", \"right\", \"fire\", \"end\"}, "
        "*one;\n"
        "    do one = all[rand() % 6]; while (!strstr(list, one));\n"
        "    if (one[0] == 'f') printf(\"fire %d\\n\", rand() % 360); else puts(one);\n"
        "    fflush(stdout);\n"
        "  }\n"
        "}\n");
}
