package storage

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	awshttp "github.com/aws/aws-sdk-go-v2/aws/transport/http"
	"github.com/aws/aws-sdk-go-v2/config"
	"github.com/aws/aws-sdk-go-v2/service/s3"
	"github.com/aws/aws-sdk-go-v2/service/s3/types"
	"github.com/aws/smithy-go"
)

// defaultRegion is the one that self-hosted servers expect, and the one that
// CreateBucket refuses as a location.
const defaultRegion = "us-east-1"

// S3Config says where a bucket is. Credentials come from the usual AWS chain:
// environment variables, shared files, then the role of the container or machine.
type S3Config struct {
	// Endpoint is the URL of an S3-compatible server. Empty means AWS.
	Endpoint string
	// Bucket is required.
	Bucket string
	// Region defaults to that of the AWS configuration, then to us-east-1.
	Region string
	// PathStyle puts the bucket in the path instead of the host name.
	// Self-hosted servers usually need it; Alibaba Cloud OSS forbids it.
	PathStyle bool
	// Checksums sends and verifies the SDK's optional checksums on a custom
	// Endpoint, where they are off by default because some servers reject or
	// store their framing. On AWS the SDK's own setting applies.
	Checksums bool
}

type s3Store struct {
	client *s3.Client
	bucket string
	where  string
}

// NewS3 returns a Store backed by a bucket, after checking that it can be
// reached. A missing bucket is created on a custom endpoint, and is an error on
// AWS, where its policy and encryption are the operator's to choose.
func NewS3(ctx context.Context, cfg S3Config) (Store, error) {
	if err := cfg.check(); err != nil {
		return nil, err
	}
	patient := awshttp.NewBuildableClient().WithTransportOptions(func(t *http.Transport) {
		// A store that takes a request and never answers must not hold its task for good.
		t.ResponseHeaderTimeout = time.Minute
		// All connections go to one host. The SDK would keep fewer than one task uses, and open the rest anew.
		t.MaxIdleConnsPerHost = t.MaxIdleConns
	})
	base, err := config.LoadDefaultConfig(ctx, config.WithRegion(cfg.Region), config.WithHTTPClient(patient))
	if err != nil {
		return nil, fmt.Errorf("load the AWS configuration: %w", err)
	}
	base.Region = cmp.Or(base.Region, defaultRegion)
	if _, err := base.Credentials.Retrieve(ctx); err != nil {
		return nil, fmt.Errorf("no credentials for bucket %q; set AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY, or AWS_PROFILE: %w", cfg.Bucket, err)
	}
	client := s3.NewFromConfig(base, func(o *s3.Options) {
		o.UsePathStyle = cfg.PathStyle
		o.DisableLogOutputChecksumValidationSkipped = true
		if cfg.Endpoint != "" {
			o.BaseEndpoint = &cfg.Endpoint
		}
		if o.BaseEndpoint != nil {
			o.APIOptions = append(o.APIOptions, leaveAcceptEncodingUnsigned)
		}
		if o.BaseEndpoint != nil && !cfg.Checksums {
			o.RequestChecksumCalculation = aws.RequestChecksumCalculationWhenRequired
			o.ResponseChecksumValidation = aws.ResponseChecksumValidationWhenRequired
		}
	})
	s := s3Store{client, cfg.Bucket, fmt.Sprintf("bucket %q at %s", cfg.Bucket, cmp.Or(cfg.Endpoint, "AWS "+base.Region))}

	_, err = client.HeadBucket(ctx, &s3.HeadBucketInput{Bucket: &s.bucket})
	switch status := httpStatus(err); {
	case err == nil:
	case refusesPublicEndpoint(err):
		err = fmt.Errorf("%s: %w", s.where, explained(err))
	case status == http.StatusNotFound && cfg.Endpoint != "":
		err = s.createBucket(ctx, base.Region)
	case status == http.StatusNotFound:
		err = fmt.Errorf("%s does not exist; create it, or name another", s.where)
	case status == http.StatusForbidden:
		err = fmt.Errorf("%s refuses these credentials; check the keys, and that they may list the bucket: %w", s.where, err)
	default:
		err = fmt.Errorf("cannot reach %s; check the endpoint, the region and the path-style setting: %w", s.where, err)
	}
	if err != nil {
		return nil, err
	}
	return s, nil
}

// check never repeats the endpoint, which could hold a password.
func (cfg S3Config) check() error {
	if cfg.Bucket == "" {
		return errors.New("the S3 bucket name is empty")
	}
	if cfg.Endpoint == "" {
		return nil
	}
	u, err := url.Parse(cfg.Endpoint)
	if err != nil || u.Host == "" || (u.Scheme != "http" && u.Scheme != "https") {
		return errors.New("the S3 endpoint must be a URL such as https://s3.example.com:8333")
	}
	if u.User != nil {
		return errors.New("the S3 endpoint must not hold credentials; set AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY")
	}
	return nil
}

func (s s3Store) createBucket(ctx context.Context, region string) error {
	input := &s3.CreateBucketInput{Bucket: &s.bucket}
	if region != defaultRegion {
		input.CreateBucketConfiguration = &types.CreateBucketConfiguration{LocationConstraint: types.BucketLocationConstraint(region)}
	}
	_, err := s.client.CreateBucket(ctx, input)
	if err == nil {
		return nil
	}
	// Servers word the loss of a race with another process differently, so look again.
	if _, again := s.client.HeadBucket(ctx, &s3.HeadBucketInput{Bucket: &s.bucket}); again != nil {
		return fmt.Errorf("%s does not exist and could not be created: %w", s.where, err)
	}
	return nil
}

func (s s3Store) Put(ctx context.Context, key string, data []byte) error {
	return s.PutFrom(ctx, key, bytes.NewReader(data))
}

// PutFrom is Put for content that need not be in memory.
func (s s3Store) PutFrom(ctx context.Context, key string, content io.ReadSeeker) error {
	if err := checkKey(key); err != nil {
		return err
	}
	_, err := s.client.PutObject(ctx, &s3.PutObjectInput{Bucket: &s.bucket, Key: &key, Body: content})
	return s.fail("write", key, err)
}

func (s s3Store) Get(ctx context.Context, key string) ([]byte, error) {
	var data bytes.Buffer
	if err := s.GetInto(ctx, key, &data); err != nil {
		return nil, err
	}
	return data.Bytes(), nil
}

// GetInto is Get for content that need not be in memory.
func (s s3Store) GetInto(ctx context.Context, key string, w io.Writer) error {
	if err := checkKey(key); err != nil {
		return err
	}
	out, err := s.client.GetObject(ctx, &s3.GetObjectInput{Bucket: &s.bucket, Key: &key})
	if noSuchKey(err) {
		err = ErrNotFound
	}
	if err != nil {
		return s.fail("read", key, err)
	}
	defer out.Body.Close()
	_, err = io.Copy(w, out.Body)
	return s.fail("read", key, err)
}

func (s s3Store) Has(ctx context.Context, key string) (bool, error) {
	if err := checkKey(key); err != nil {
		return false, err
	}
	_, err := s.client.HeadObject(ctx, &s3.HeadObjectInput{Bucket: &s.bucket, Key: &key})
	if noSuchKey(err) {
		return false, nil
	}
	return err == nil, s.fail("look for", key, err)
}

func (s s3Store) List(ctx context.Context, prefix string) ([]Object, error) {
	if err := checkPrefix(prefix); err != nil {
		return nil, err
	}
	var objects []Object
	pages := s3.NewListObjectsV2Paginator(s.client, &s3.ListObjectsV2Input{Bucket: &s.bucket, Prefix: &prefix})
	for pages.HasMorePages() {
		page, err := pages.NextPage(ctx)
		if err != nil {
			return nil, s.fail("list", prefix, err)
		}
		for _, o := range page.Contents {
			// Consoles and some servers list folder markers, which are not objects of a Store.
			if key := aws.ToString(o.Key); checkKey(key) == nil {
				objects = append(objects, Object{Key: key, Size: aws.ToInt64(o.Size), Modified: aws.ToTime(o.LastModified)})
			}
		}
	}
	// Servers backed by a file tree list folder by folder, not by key.
	slices.SortFunc(objects, func(a, b Object) int { return strings.Compare(a.Key, b.Key) })
	return objects, nil
}

func (s s3Store) Delete(ctx context.Context, key string) error {
	if err := checkKey(key); err != nil {
		return err
	}
	_, err := s.client.DeleteObject(ctx, &s3.DeleteObjectInput{Bucket: &s.bucket, Key: &key})
	if noSuchKey(err) {
		return nil
	}
	return s.fail("delete", key, err)
}

func (s s3Store) fail(action, key string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s %q in %s: %w", action, key, s.where, explained(err))
}

// noSuchKey knows both spellings: the answer to HEAD has no body to carry a code.
func noSuchKey(err error) bool {
	api, ok := errors.AsType[smithy.APIError](err)
	return ok && (api.ErrorCode() == "NoSuchKey" || api.ErrorCode() == "NotFound")
}

func httpStatus(err error) int {
	if response, ok := errors.AsType[*awshttp.ResponseError](err); ok {
		return response.HTTPStatusCode()
	}
	return 0
}
