Version: 1
ResourceType: {From: aws_s3_bucket_lifecycle_configuration}
Properties:
  expected_bucket_owner: {Harmless: "it only guards the request, and the bucket is in this stack"}
  transition_default_minimum_object_size: {To: LifecycleConfiguration.TransitionDefaultMinimumObjectSize, Default: all_storage_classes_128K}
  rule:
    To: LifecycleConfiguration.Rules
    Type: List
    Schema:
      id: Id
      status: Status
      prefix: Prefix
      filter:
        Type: Map
        Schema:
          prefix: Prefix
          object_size_greater_than: ObjectSizeGreaterThan
          object_size_less_than: ObjectSizeLessThan
          tag: {To: TagFilters, Type: List, Schema: {key: Key, value: {To: Value, KeepEmpty: true}}}
          and:
            Type: Map
            Schema:
              prefix: Prefix
              object_size_greater_than: ObjectSizeGreaterThan
              object_size_less_than: {To: ObjectSizeLessThan, Value: 'value == 0 ? null : value'}
              tags: {To: TagFilters, Handler: tags_dict_to_list}
      abort_incomplete_multipart_upload: {Type: Map, Schema: {days_after_initiation: AbortIncompleteMultipartUpload.DaysAfterInitiation}}
      expiration:
        Type: Map
        Schema:
          date: ExpirationDate
          days: {To: ExpirationInDays, ZeroIsUnset: true}
          expired_object_delete_marker: {To: ExpiredObjectDeleteMarker, Default: false, When: 'given(block.date) || given(block.days) ? value : true'}
      transition:
        To: Transitions
        Type: List
        Schema: {storage_class: StorageClass, date: TransitionDate, days: {To: TransitionInDays, Default: 0, Value: 'given(block.date) ? null : value'}}
      noncurrent_version_expiration: {To: NoncurrentVersionExpiration, Type: Map, Schema: {noncurrent_days: NoncurrentDays, newer_noncurrent_versions: NewerNoncurrentVersions}}
      noncurrent_version_transition:
        To: NoncurrentVersionTransitions
        Type: List
        Schema: {storage_class: StorageClass, noncurrent_days: {To: TransitionInDays, Default: 0}, newer_noncurrent_versions: NewerNoncurrentVersions}
Fold:
  # The bucket may be named by way of its policy or another of its settings.
  - {Into: 'startswith(peer_type(self.bucket), "aws_s3_bucket_") ? peer(self.bucket, "bucket") : self.bucket', Type: aws_s3_bucket}
Attributes:
  id: {Value: self.bucket}
Checked: {Against: requests}
