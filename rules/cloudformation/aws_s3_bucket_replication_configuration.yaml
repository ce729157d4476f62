Version: 1
ResourceType: {From: aws_s3_bucket_replication_configuration}
Properties:
  role: ReplicationConfiguration.Role
  token: {Secret: true, Harmless: it is needed only to replicate a locked bucket that already exists}
  rule:
    To: ReplicationConfiguration.Rules
    Type: List
    # A filter selects the second form of rule, which alone has a priority.
    Schema:
      id: Id
      status: Status
      prefix: {To: Prefix, Default: "", Value: 'given(block.filter) ? null : value'}
      priority: {To: Priority, Default: 0, Value: 'given(block.filter) ? value : null'}
      filter:
        To: Filter
        Type: Map
        Schema:
          prefix: {To: Prefix, Default: "", Value: 'given(block.tag) || given(block.and) ? first(value) : value'}
          tag: {To: TagFilter, Type: Map, Schema: {key: Key, value: {To: Value, KeepEmpty: true}}}
          and: {To: And, Type: Map, Schema: {prefix: Prefix, tags: {To: TagFilters, Handler: tags_dict_to_list}}}
      delete_marker_replication: {To: DeleteMarkerReplication, Type: Map, Schema: {status: Status}}
      existing_object_replication: {Type: Map, Schema: {status: {Only: [Disabled], Harmless: existing objects are not replicated unless asked for}}}
      source_selection_criteria:
        To: SourceSelectionCriteria
        Type: Map
        Schema:
          replica_modifications: {To: ReplicaModifications, Type: Map, Schema: {status: Status}}
          sse_kms_encrypted_objects: {To: SseKmsEncryptedObjects, Type: Map, Schema: {status: Status}}
      destination:
        To: Destination
        Type: Map
        Schema:
          bucket: Bucket
          account: Account
          storage_class: StorageClass
          access_control_translation: {To: AccessControlTranslation, Type: Map, Schema: {owner: Owner}}
          encryption_configuration: {To: EncryptionConfiguration, Type: Map, Schema: {replica_kms_key_id: ReplicaKmsKeyID}}
          metrics: {To: Metrics, Type: Map, Schema: {status: Status, event_threshold: {To: EventThreshold, Type: Map, Schema: {minutes: Minutes}}}}
          replication_time: {To: ReplicationTime, Type: Map, Schema: {status: Status, time: {To: Time, Type: Map, Schema: {minutes: Minutes}}}}
Fold:
  # The bucket may be named by way of its policy or another of its settings.
  - {Into: 'startswith(peer_type(self.bucket), "aws_s3_bucket_") ? peer(self.bucket, "bucket") : self.bucket', Type: aws_s3_bucket}
Attributes:
  id: {Value: self.bucket}
Checked: {Against: requests}
