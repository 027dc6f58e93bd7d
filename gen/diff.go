package gen

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/compare/diff"
	"github.com/discogen/discogen/gen/internal/compare/report"
	"github.com/discogen/discogen/gen/internal/run/release"
)

// DiffOptions is what Diff takes.
type DiffOptions struct {
	// Input describes the working tree. It has no Sources: those are named as Old or New.
	Input
	// Old and New are each a source, a model.json, a Pulumi schema.json, a folder that holds one,
	// "@RELEASE" or "git:REF". Left empty, Old is the baseline and New is the working tree.
	Old, New string
	// Format is one of DiffFormats. The default is text.
	Format string
	// All lists every change in text and Markdown, which otherwise sum up a long tail.
	All bool
	// Colour puts terminal colours in text.
	Colour bool
	// Update moves the baseline to the working tree, and clears the accepted changes.
	Update bool
}

// DiffResult says what Diff found.
type DiffResult struct {
	// Report is in the format that was asked for. It is empty when Update made the first baseline.
	Report []byte
	// Bump is "major", "minor", "patch" or "none".
	Bump string
	// Blocking counts the breaking changes that are not accepted.
	Blocking int
	// Baseline is the file that Update wrote, and Version the release that it now holds.
	Baseline, Version string
	Warnings          []string
}

// DiffFormats returns the formats that Diff can report in.
func DiffFormats() []string { return []string{"text", "markdown", "json", "html"} }

// Diff compares two releases of a package.
func Diff(ctx context.Context, options DiffOptions) (*DiffResult, error) {
	format := cmp.Or(strings.ToLower(options.Format), "text")
	if !slices.Contains(DiffFormats(), format) {
		return nil, fmt.Errorf("unknown format %q; the formats are %s", options.Format,
			strings.Join(DiffFormats(), ", "))
	}
	if len(options.Sources) > 0 {
		return nil, errors.New("a diff takes its sources as Old and New")
	}
	outcome, err := release.Run(ctx, release.Request{
		Old: options.Old, New: options.New, Project: options.project(""),
		Files: format == "html", Update: options.Update, Progress: options.Progress,
	})
	if err != nil {
		return nil, err
	}
	result := &DiffResult{
		Bump: diff.Bump(nil), Baseline: outcome.Baseline, Version: outcome.Version, Warnings: outcome.Warnings,
	}
	r := outcome.Report
	if r == nil {
		return result, nil
	}
	var out bytes.Buffer
	switch style := (report.Options{All: options.All, Colour: options.Colour}); format {
	case "text":
		err = r.Text(&out, style)
	case "markdown":
		err = r.Markdown(&out, style)
	case "json":
		err = r.JSON(&out)
	case "html":
		err = r.HTML(&out)
	}
	result.Report, result.Bump, result.Blocking = out.Bytes(), diff.Bump(r.Changes), r.Blocking()
	return result, err
}
