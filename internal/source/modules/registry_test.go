package modules

import (
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

// inProcess answers every request itself, so no test reaches the network.
type inProcess struct{ http.Handler }

func (p inProcess) RoundTrip(r *http.Request) (*http.Response, error) {
	w := httptest.NewRecorder()
	p.ServeHTTP(w, r)
	return w.Result(), nil
}

func TestLocate(t *testing.T) {
	const module = "/v1/acme/net/aws/"
	mux := http.NewServeMux()
	answer := func(path, body string) {
		mux.HandleFunc(path, func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, body) })
	}
	answer("/.well-known/terraform.json", `{"modules.v1": "/v1/"}`)
	answer(module+"versions", `{"modules": [{"versions": [
		{"version": "1.10.0"}, {"version": "odd"}, {"version": "2.0.0-rc1"}, {"version": "1.9.0"}, {"version": "0.1.0"}]}]}`)
	answer(module+"1.10.0/download", `{"location": "git::https://git.example.com/net.git?ref=v1.10.0"}`)
	answer(module+"2.0.0-rc1/download", `{"location": "git::https://git.example.com/net.git?ref=main"}`)
	mux.HandleFunc(module+"1.9.0/download", func(w http.ResponseWriter, _ *http.Request) { w.Header().Set("X-Terraform-Get", "./net.zip") })
	mux.Handle(module+"0.1.0/download", http.RedirectHandler("https://elsewhere.example.com/", http.StatusFound))
	client := Client{Transport: inProcess{mux}, Allow: func(url string) error {
		if !strings.HasPrefix(url, "https://registry.example.com/") {
			return errors.New("not allowed")
		}
		return nil
	}}

	for constraint, c := range map[string]struct {
		want Location
		says string
	}{
		"":           {want: Location{Git: "https://git.example.com/net.git", Ref: "v1.10.0", Subdir: "vpc", Fixed: true}},
		"=2.0.0-rc1": {want: Location{Git: "https://git.example.com/net.git", Ref: "main", Subdir: "vpc"}},
		"~> 1.9.0":   {want: Location{Archive: "https://registry.example.com" + module + "1.9.0/net.zip", Subdir: "vpc"}},
		"< 1":        {says: ": not allowed"},
		"> 3":        {says: "has no version that meets"},
		"newest":     {says: "is not a valid constraint"},
	} {
		got, err := client.Locate(t.Context(), "registry.example.com/acme/net/aws//vpc", constraint)
		if got != c.want || (err != nil) != (c.says != "") || !strings.Contains(fmt.Sprint(err), c.says) {
			t.Errorf("%q gives %+v, %v; want %+v", constraint, got, err, c)
		}
	}
}
