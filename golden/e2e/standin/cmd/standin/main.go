// Command standin serves a stand-in for Google's APIs on loopback, so that a generated provider can
// be tried with no account. It keeps resources in memory and logs each request.
//
//	go run ./standin/cmd/standin [-port 8085] redis:v1 pubsub:v1 path/to/api.json
package main

import (
	"flag"
	"fmt"
	"log"
	"net"
	"net/http"
	"os"

	"github.com/discogen/discogen/golden/e2e/standin"
)

func main() {
	port := flag.Int("port", 8085, "the loopback port to listen on; 0 picks a free one")
	flag.Usage = func() {
		fmt.Fprintln(os.Stderr, "usage: standin [-port N] NAME:VERSION|FILE.json...")
		flag.PrintDefaults()
	}
	flag.Parse()
	if flag.NArg() == 0 {
		flag.Usage()
		os.Exit(2)
	}
	log.SetFlags(0)
	log.Fatal(serve(*port, flag.Args()))
}

func serve(port int, sources []string) error {
	server, err := standin.New(sources...)
	if err != nil {
		return err
	}
	server.Observe = func(r standin.Request) { log.Println(r.Status, r.Verb, r.Path, r.Query.Encode(), r.Message) }
	listener, err := net.Listen("tcp", fmt.Sprintf("127.0.0.1:%d", port))
	if err != nil {
		return err
	}
	fmt.Printf("Set the provider's endpoint to http://%s/ and its accessToken to any text.\n", listener.Addr())
	return http.Serve(listener, server)
}
