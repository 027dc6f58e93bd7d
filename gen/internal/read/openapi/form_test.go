package openapi

import (
	"strings"
	"testing"

	"github.com/discogen/discogen/gen/internal/api"
)

func TestAMultipartFormIsSentUnlessItNeedsAFile(t *testing.T) {
	const fields = "properties: {title: {type: string}, scan: {type: string, format: binary}}"
	inVersion3 := func(summary, schema string) string {
		return head + "paths: {/notes: {post: {summary: " + summary +
			", requestBody: {content: {multipart/form-data: {schema: {" + schema + "}}}}}}}"
	}
	inVersion2 := func(required string) string {
		return "swagger: '2.0'\npaths: {/notes: {post: {consumes: [multipart/form-data], parameters: [" +
			"{in: formData, name: title, type: string}, {in: formData, name: scan, type: file, " + required + "}]}}}"
	}
	for document, want := range map[string]string{
		inVersion3("Add a note", fields):                      "multipart/form-data {title:string}",
		inVersion3("Add a note", fields+", required: [scan]"): "needs the file scan",
		inVersion3("Upload a note", fields):                   "needs the file scan",
		inVersion3("Add a note", "properties: {file: {}}"):    "needs the file file",
		inVersion3("Add a note", "type: object"):              "takes multipart/form-data with no named fields",
		inVersion2("required: false"):                         "multipart/form-data {title:string}",
		inVersion2("required: true"):                          "needs the file scan",
	} {
		a, got := read(t, document), ""
		for m := range a.Methods() {
			got = m.Header["Content-Type"] + " " + sketch(m.Request, map[*api.Schema]bool{})
		}
		for _, gap := range a.Gaps {
			got, _, _ = strings.Cut(gap.Reason, ",")
		}
		expect(t, document, got, want)
	}
}
