package main

import (
	"fmt"
	"io"
	"os"
	"strings"
	"time"
	"unicode"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// progressBar draws on standard error if that is a terminal. Call erase before printing anything else.
func progressBar(label string) (update func(done, total int), erase func()) {
	if !term.IsTerminal(int(os.Stderr.Fd())) || os.Getenv("TERM") == "dumb" {
		return nil, func() {}
	}
	// The bar stops short of its end: the files that span the modules come after the last of them.
	const steps, modules = 100, 95
	bar := progressbar.NewOptions(steps,
		progressbar.OptionSetWriter(os.Stderr), progressbar.OptionSetDescription(label),
		progressbar.OptionSetWidth(30), progressbar.OptionSetPredictTime(false),
		progressbar.OptionThrottle(50*time.Millisecond), progressbar.OptionSetRenderBlankState(true))
	update = func(done, total int) { _ = bar.Set(int(modules * float64(done) / float64(max(total, 1)))) }
	return update, func() { _ = bar.Clear() }
}

// warn prints warnings: the first few, unless all are asked for.
func warn(w io.Writer, warnings []string, all bool) {
	const few = 10
	for i, warning := range warnings {
		if i == few && !all {
			fmt.Fprintf(w, "warning: and %d more; --verbose lists them\n", len(warnings)-few)
			return
		}
		fmt.Fprintln(w, "warning:", printable(warning))
	}
}

// printable keeps text that quotes a document from steering the terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

// count spells a number with its noun: "1 module", "2 modules".
func count(n int, singular, plural string) string {
	if n == 1 {
		return "1 " + singular
	}
	return fmt.Sprintf("%d %s", n, plural)
}
