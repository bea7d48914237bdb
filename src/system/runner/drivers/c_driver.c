/*
 * Calls a student's C functions for the game. It knows no right answer. It is no part of the game's
 * program: its text is written out, and linked with what teaching/check/c_program.c makes of the
 * student's file. teaching/check/protocol.h describes the lines that go each way.
 */
#include <fcntl.h>
#include <math.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    MOST_NUMBERS = 16,
    LONGEST_LINE = 1024,
    CALL_MICROSECONDS = 500000,
    WAIT_SECONDS = 6,
};

/* In the student's half. It returns how many numbers the answer is, or 0 for true or false. */
int tr_driver_call(int function, const double *in, double *out);

/* For the student's half. */
double tr_driver_ask(int function, int count, const double *in);
_Noreturn void tr_driver_broken(int skipped);
_Noreturn void tr_driver_no_value(int line);
extern volatile int *tr_driver_line;
extern unsigned long tr_driver_replaced;

volatile int *tr_driver_line; /* shared with the worker, so that it outlasts a crash */
unsigned long tr_driver_replaced;
static FILE *requests, *replies;

static void write_numbers(const double *numbers, int count)
{
    for (int i = 0; i < count; i++) {
        const char *form = isnan(numbers[i]) ? "nan" : numbers[i] > 0 ? "inf" : "-inf";
        fputs(i > 0 ? "," : "", replies);
        if (isfinite(numbers[i])) {
            fprintf(replies, "%.17g", numbers[i]);
        } else {
            fprintf(replies, "{\"object\":\"%s\"}", form);
        }
    }
}

double tr_driver_ask(int function, int count, const double *in)
{
    char line[LONGEST_LINE] = "";
    fprintf(replies, "{\"ask\":%d,\"arguments\":[", function);
    write_numbers(in, count);
    fputs("]}\n", replies);
    fflush(replies);
    if (fgets(line, sizeof line, requests) == NULL || line[0] == '"') {
        abort();
    }
    return line[0] == 't' ? 1 : line[0] == 'f' ? 0 : line[0] == 'n' ? -1 : strtod(line, NULL);
}

void tr_driver_broken(int skipped)
{
    fprintf(replies, "{\"reached\":%d}\n", skipped);
    fflush(replies);
    _exit(0);
}

void tr_driver_no_value(int line)
{
    fprintf(replies, "{\"problem\":\"return\",\"line\":%d}\n", line);
    fflush(replies);
    _exit(0);
}

static void answer(int function, char *line)
{
    double in[MOST_NUMBERS] = {0};
    double out[2] = {0};
    for (int i = 0; i < MOST_NUMBERS; i++) {
        in[i] = strtod(line + strspn(line, "[], "), &line);
    }
    /* Either timer's signal ends the worker. */
    setitimer(ITIMER_PROF, &(struct itimerval){.it_value = {0, CALL_MICROSECONDS}}, NULL);
    alarm(WAIT_SECONDS);
    const int count = tr_driver_call(function, in, out);

    fputs(count == 2 ? "{\"value\":[" : "{\"value\":", replies);
    fputs(count > 0 ? "" : out[0] != 0 ? "true" : "false", replies);
    write_numbers(out, count);
    fputs(count == 2 ? "]}\n" : "}\n", replies);
    fflush(replies);
}

static void tell_end(int signal_number)
{
    /* The first line end finishes whatever a killed worker left half written. */
    fputs("\n{\"end\":true,\"problem\":", replies);
    if (signal_number == SIGPROF || signal_number == SIGALRM) {
        /* Where a loop is stopped differs from run to run, so no line is given. */
        fputs("\"endless\"}\n", replies);
    } else if (signal_number == 0) {
        fprintf(replies, "\"exit\",\"line\":%d}\n", *tr_driver_line);
    } else {
        fprintf(replies, "\"crash\",\"text\":\"%s\",\"line\":%d}\n", strsignal(signal_number),
                *tr_driver_line);
    }
}

/* Each run has a process of its own, so that nothing it does can affect the next. */
static void run(char *request)
{
    const int function = (int)strtol(request, &request, 10);
    tr_driver_replaced = strtoul(request, &request, 10);
    const size_t count = strtoul(request, NULL, 10);
    char(*calls)[LONGEST_LINE] = calloc(count + 1, LONGEST_LINE);
    for (size_t i = 0; i < count; i++) {
        if (calls == NULL || fgets(calls[i], LONGEST_LINE, requests) == NULL) {
            exit(1);
        }
    }
    *tr_driver_line = 0;
    const pid_t worker = fork();
    if (worker == 0) {
        for (size_t i = 0; i < count; i++) {
            answer(function, calls[i]);
        }
        _exit(0);
    }
    int status = 0;
    waitpid(worker, &status, 0);
    tell_end(WIFSIGNALED(status) ? WTERMSIG(status) : 0);
    fflush(replies);
    free(calls);
}

int main(void)
{
    /* The student's code gets /dev/null as its standard streams, so it cannot disturb these. */
    requests = fdopen(dup(STDIN_FILENO), "r");
    replies = fdopen(dup(STDOUT_FILENO), "w");
    const int nowhere = open("/dev/null", O_RDWR);
    void *shared = mmap(NULL, sizeof(int), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANON, -1, 0);
    if (requests == NULL || replies == NULL || nowhere < 0 || shared == MAP_FAILED) {
        return 1;
    }
    tr_driver_line = shared;
    for (int stream = 0; stream <= STDERR_FILENO; stream++) {
        dup2(nowhere, stream);
    }
    fputs("{\"ready\":true}\n", replies);
    fflush(replies);
    for (char line[LONGEST_LINE]; fgets(line, sizeof line, requests) != NULL;) {
        if (strncmp(line, "run ", 4) == 0) {
            run(line + 4);
        }
    }
    return 0;
}
