package storage_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/stackferry/stackferry/storage"
)

// standIn opens a store on a server that answers as one of the clouds is documented to.
func standIn(t *testing.T, answer http.HandlerFunc) (storage.Store, error) {
	t.Setenv("AWS_ACCESS_KEY_ID", "id")
	t.Setenv("AWS_SECRET_ACCESS_KEY", "key")
	t.Setenv("AWS_EC2_METADATA_DISABLED", "true")
	server := httptest.NewServer(answer)
	t.Cleanup(server.Close)
	return storage.NewS3(t.Context(), storage.S3Config{Endpoint: server.URL, Bucket: "artifacts", PathStyle: true})
}

func TestAcceptEncodingIsSentButNotSigned(t *testing.T) {
	store, err := standIn(t, func(_ http.ResponseWriter, r *http.Request) {
		signature := r.Header.Get("Authorization")
		if !strings.Contains(signature, "SignedHeaders=") || strings.Contains(signature, "accept-encoding") {
			t.Errorf("%s %s has %s", r.Method, r.URL, signature)
		}
		if got := r.Header.Get("Accept-Encoding"); got != "identity" {
			t.Errorf("%s %s accepts %q", r.Method, r.URL, got)
		}
	})
	check(t, err)
	check(t, store.Put(t.Context(), "a", []byte("text")))
	_, err = store.Get(t.Context(), "a")
	check(t, err)
	_, err = store.List(t.Context(), "")
	check(t, err)
	check(t, store.Delete(t.Context(), "a"))
}

func TestAForbiddenPublicEndpointIsExplained(t *testing.T) {
	_, atStart := standIn(t, func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("X-Oss-Ec", "0048-00000401")
		w.WriteHeader(http.StatusBadRequest)
	})
	store, err := standIn(t, func(w http.ResponseWriter, r *http.Request) {
		if r.Method != http.MethodHead {
			w.WriteHeader(http.StatusBadRequest)
			_, _ = io.WriteString(w, "<Error><Code>PublicEndpointForbidden</Code></Error>")
		}
	})
	check(t, err)
	for _, err := range []error{atStart, store.Put(t.Context(), "a", nil)} {
		if err == nil || !strings.Contains(err.Error(), "-internal.aliyuncs.com") {
			t.Errorf("got %v", err)
		}
	}
}
