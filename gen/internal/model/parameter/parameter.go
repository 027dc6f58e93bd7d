// Package parameter is the format of a parameterized package's parameter, which SDKs carry and stacks store.
//
// It is the line "discogen 1", and then a zip of the package's header and of a bundle with no schema. So it holds
// no prose, and nothing of where the documents and overrides were.
package parameter

import (
	"archive/zip"
	"bytes"
	"compress/flate"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"

	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/model/bundle"
)

const (
	// format grows when the layout changes, and with model.Format.
	format     = 1
	firstLine  = "discogen %d\n"
	headerFile = "header.json"
	maxBytes   = 1 << 30 // of all files, unpacked
)

// Package is what a parameter holds.
type Package struct {
	Header model.Header
	Bundle *bundle.Bundle
}

// Write returns the parameter of a package, given its bundle's files by path.
func Write(pkg *model.Package, files map[string][]byte) ([]byte, error) {
	header, err := json.Marshal(pkg.Header)
	if err != nil {
		return nil, err
	}
	out := bytes.NewBuffer(fmt.Appendf(nil, firstLine, format))
	archive := zip.NewWriter(out)
	archive.RegisterCompressor(zip.Deflate, func(w io.Writer) (io.WriteCloser, error) {
		return flate.NewWriter(w, flate.BestCompression)
	})
	err = errors.Join(add(archive, headerFile, header), add(archive, bundle.IndexFile, files[bundle.IndexFile]))
	for _, m := range pkg.Modules {
		err = errors.Join(err, add(archive, bundle.ModelFile(m.Name), files[bundle.ModelFile(m.Name)]))
	}
	err = errors.Join(err, archive.Close())
	return out.Bytes(), err
}

func add(archive *zip.Writer, path string, content []byte) error {
	file, err := archive.Create(path)
	if err == nil {
		_, err = file.Write(content)
	}
	return err
}

// Read opens a parameter. A module is unpacked only when it is asked for.
func Read(value []byte) (*Package, error) {
	var found int
	_, err := fmt.Fscanf(bytes.NewReader(value), firstLine, &found)
	switch {
	case err != nil || found < 1:
		return nil, damaged(errors.New("it does not start as discogen's do"))
	case found > format:
		return nil, newer(fmt.Sprintf("it has format %d, and this plugin reads up to %d", found, format))
	}
	_, zipped, _ := bytes.Cut(value, []byte("\n"))
	files, err := openZip(zipped)
	if err != nil {
		return nil, damaged(err)
	}
	pkg := &Package{}
	header, err := files.ReadFile(headerFile)
	if err != nil {
		return nil, err
	}
	// Deploying does not depend on the header, so a key that is new does no harm there.
	if err := json.Unmarshal(header, &pkg.Header); err != nil {
		return nil, damaged(err)
	}
	pkg.Bundle, err = bundle.OpenWith(files, unmarshalKnown)
	return pkg, err
}

// contents are a parameter's files.
type contents struct{ *zip.Reader }

// ReadFile implements fs.ReadFileFS. Any failure, such as a wrong checksum, is damage.
func (c *contents) ReadFile(path string) ([]byte, error) {
	content, err := fs.ReadFile(c.Reader, path)
	if err != nil {
		return nil, damaged(err)
	}
	return content, nil
}

func openZip(zipped []byte) (*contents, error) {
	files, err := zip.NewReader(bytes.NewReader(zipped), int64(len(zipped)))
	if err != nil {
		return nil, err
	}
	left := uint64(maxBytes)
	for _, file := range files.File {
		if file.UncompressedSize64 > left {
			return nil, fmt.Errorf("it unpacks to more than %d MiB", maxBytes>>20)
		}
		left -= file.UncompressedSize64
	}
	return &contents{files}, nil
}

// unmarshalKnown refuses a key that the model lacks. Passing over one could drop a safeguard.
func unmarshalKnown(raw []byte, into any) error {
	decoder := json.NewDecoder(bytes.NewReader(raw))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(into)
	if err == nil {
		return nil
	}
	if key, isUnknown := strings.CutPrefix(err.Error(), "json: unknown field "); isUnknown {
		return newer("it has the key " + key + ", which this plugin does not know")
	}
	return damaged(err)
}

func newer(sign string) error {
	return fmt.Errorf("a newer release made the package's parameter (%s): upgrade the discogen plugin", sign)
}

func damaged(cause error) error {
	return fmt.Errorf("the package's parameter is damaged (%w): run `pulumi package add` again", cause)
}
