package bundle

import (
	"fmt"
	"io/fs"
	"sync"

	"github.com/klauspost/compress/zstd"
)

// packedSuffix ends the name of a compressed file. Twins repeat each other from afar, which gzip's window misses.
const packedSuffix = ".zst"

// Only a wrong option makes these fail.
var (
	encoder = sync.OnceValue(func() *zstd.Encoder {
		e, _ := zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedFastest))
		return e
	})
	decoder = sync.OnceValue(func() *zstd.Decoder {
		d, _ := zstd.NewReader(nil)
		return d
	})
)

// Pack returns a bundle's file as a provider embeds it. The index stays plain, so that any release can read its format.
func Pack(path string, content []byte) (packedPath string, packed []byte) {
	if path == IndexFile {
		return path, content
	}
	return path + packedSuffix, encoder().EncodeAll(content, nil)
}

// Unpack gives the files that were passed to Pack, for Open.
func Unpack(packed fs.FS) fs.FS { return unpacker{packed} }

type unpacker struct{ fs.FS }

// ReadFile implements fs.ReadFileFS.
func (u unpacker) ReadFile(path string) ([]byte, error) {
	if path == IndexFile {
		return fs.ReadFile(u.FS, path)
	}
	packed, err := fs.ReadFile(u.FS, path+packedSuffix)
	if err != nil {
		return nil, err
	}
	content, err := decoder().DecodeAll(packed, nil)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path+packedSuffix, err)
	}
	return content, nil
}
