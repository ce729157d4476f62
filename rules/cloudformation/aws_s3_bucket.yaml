Version: 1
ResourceType: {From: aws_s3_bucket, To: AWS::S3::Bucket}
Let:
  name: 'given(self.bucket_prefix) ? unique_name(self.bucket_prefix) : self.bucket'
  endpoint: 'split("/", att("WebsiteURL"))[2]'
  # The hosted zone of each region's S3 websites, as the provider has them.
  website_zones: |
    {
      af-south-1 = "Z83WF9RJE8B12", ap-east-1 = "ZNB98KWMFR0R6", ap-northeast-1 = "Z2M4EHUR26P7ZW",
      ap-northeast-2 = "Z3W03O7B5YMIYP", ap-northeast-3 = "Z2YQB5RD63NC85", ap-south-1 = "Z11RGJOFQNVJUP",
      ap-south-2 = "Z02976202B4EZMXIPMXF7", ap-southeast-1 = "Z3O0J2DXBE1FTB", ap-southeast-2 = "Z1WCIGYICN2BYD",
      ap-southeast-3 = "Z01846753K324LI26A3VV", ap-southeast-4 = "Z0312387243XT5FE14WFO", ap-southeast-5 = "Z08660063OXLMA7F1FJHU",
      ca-central-1 = "Z1QDHH18159H29", ca-west-1 = "Z03565811Z33SLEZTHOUL", cn-north-1 = "Z5CN8UMXT92WN",
      cn-northwest-1 = "Z282HJ1KT0DH03", eu-central-1 = "Z21DNDUVLTQW6Q", eu-central-2 = "Z030506016YDQGETNASS",
      eu-north-1 = "Z3BAZG2TWCNX0D", eu-south-1 = "Z30OZKI7KPW7MI", eu-south-2 = "Z0081959F7139GRJC19J",
      eu-west-1 = "Z1BKCTXD74EZPE", eu-west-2 = "Z3GKZC51ZF0DB4", eu-west-3 = "Z3R1K369G5AVDG",
      il-central-1 = "Z09640613K4A3MN55U7GU", me-central-1 = "Z06143092I8HRXZRUZROF", me-south-1 = "Z1MPMWCPA7YB62",
      sa-east-1 = "Z7KQH4QJS55SO", us-east-1 = "Z3AQBSTGFYJSTF", us-east-2 = "Z2O1EMRO9K5GLX",
      us-gov-east-1 = "Z2NIFVYYW2VKV1", us-gov-west-1 = "Z31GFT0UA1I2HV", us-west-1 = "Z2F56UZL2M1ACD",
      us-west-2 = "Z3BJ6K6RIION7M",
    }
Properties:
  bucket_namespace: BucketNamespace
  force_destroy: {OnDelete: "a stack cannot delete a bucket that holds objects; empty it first"}
  object_lock_enabled: {To: ObjectLockEnabled, Value: 'value ? true : null'}
  tags: {To: Tags, Handler: tags_dict_to_list}
  # The rest are the inline settings of provider 3.
  acceleration_status: AccelerateConfiguration.AccelerationStatus
  acl:
    To: AccessControl
    Values:
      private: Private
      public-read: PublicRead
      public-read-write: PublicReadWrite
      authenticated-read: AuthenticatedRead
      aws-exec-read: AwsExecRead
      bucket-owner-read: BucketOwnerRead
      bucket-owner-full-control: BucketOwnerFullControl
      log-delivery-write: LogDeliveryWrite
  grant: {Unsupported: "CloudFormation sets canned ACLs only, so grant the access in a bucket policy"}
  request_payer: {Only: [BucketOwner], Harmless: the owner pays unless asked otherwise}
  cors_rule:
    To: CorsConfiguration.CorsRules
    Type: List
    Schema: {allowed_headers: AllowedHeaders, allowed_methods: AllowedMethods, allowed_origins: AllowedOrigins, expose_headers: ExposedHeaders, max_age_seconds: {To: MaxAge, Default: 0}}
  versioning:
    Type: Map
    Schema:
      enabled: {To: VersioningConfiguration.Status, Value: 'value ? "Enabled" : null'}
      mfa_delete: {Only: [false], Harmless: MFA delete is off unless asked for}
  logging: {To: LoggingConfiguration, Type: Map, Schema: {target_bucket: DestinationBucketName, target_prefix: LogFilePrefix}}
  website:
    Type: Map
    Schema:
      index_document: WebsiteConfiguration.IndexDocument
      error_document: WebsiteConfiguration.ErrorDocument
      redirect_all_requests_to:
        To: WebsiteConfiguration.RedirectAllRequestsTo
        Value: >-
          startswith(value, "https://") ? {Protocol = "https", HostName = trimprefix(value, "https://")} :
          startswith(value, "http://") ? {Protocol = "http", HostName = trimprefix(value, "http://")} : {HostName = value}
      routing_rules: {To: WebsiteConfiguration.RoutingRules, Value: '[for r in jsondecode(value) : {RedirectRule = r.Redirect, RoutingRuleCondition = try(r.Condition, null)}]'}
  server_side_encryption_configuration:
    Type: Map
    Schema:
      rule:
        To: BucketEncryption.ServerSideEncryptionConfiguration
        Type: List
        Schema:
          bucket_key_enabled: BucketKeyEnabled
          apply_server_side_encryption_by_default: {To: ServerSideEncryptionByDefault, Type: Map, Schema: {sse_algorithm: SSEAlgorithm, kms_master_key_id: KMSMasterKeyID}}
  object_lock_configuration:
    Type: Map
    Schema:
      object_lock_enabled: ObjectLockConfiguration.ObjectLockEnabled
      rule: {To: ObjectLockConfiguration.Rule, Type: Map, Schema: {default_retention: {To: DefaultRetention, Type: Map, Schema: {mode: Mode, days: Days, years: Years}}}}
    Constants: {ObjectLockEnabled: true, ObjectLockConfiguration.ObjectLockEnabled: Enabled}
  lifecycle_rule:
    To: LifecycleConfiguration.Rules
    Type: List
    Schema:
      id: Id
      prefix: Prefix
      enabled: {To: Status, Value: 'value ? "Enabled" : "Disabled"'}
      tags: {To: TagFilters, Handler: tags_dict_to_list}
      abort_incomplete_multipart_upload_days: {To: AbortIncompleteMultipartUpload.DaysAfterInitiation, ZeroIsUnset: true}
      expiration:
        Type: Map
        Schema:
          date: {To: ExpirationDate, Value: '"${value}T00:00:00Z"'}
          # The provider sends only the first of these three that is set.
          days: {To: ExpirationInDays, ZeroIsUnset: true, When: '!given(block.date)'}
          expired_object_delete_marker: {To: ExpiredObjectDeleteMarker, Default: false, When: '!given(block.date) && !given(block.days)'}
      transition:
        To: Transitions
        Type: List
        Schema: {storage_class: StorageClass, date: {To: TransitionDate, Value: '"${value}T00:00:00Z"'}, days: {To: TransitionInDays, Default: 0, Value: 'given(block.date) ? null : value'}}
      noncurrent_version_expiration: {Type: Map, Schema: {days: NoncurrentVersionExpiration.NoncurrentDays}}
      noncurrent_version_transition: {To: NoncurrentVersionTransitions, Type: List, Schema: {storage_class: StorageClass, days: {To: TransitionInDays, Default: 0}}}
  replication_configuration:
    To: ReplicationConfiguration
    Type: Map
    Schema:
      role: Role
      rules:
        To: Rules
        Type: List
        # A filter selects the second form of rule, which alone has a priority and a setting for delete markers.
        Schema:
          id: Id
          status: Status
          prefix: {To: Prefix, Default: "", Value: 'given(block.filter) ? null : value'}
          priority: {To: Priority, Default: 0, Value: 'given(block.filter) ? value : null'}
          delete_marker_replication_status: {To: DeleteMarkerReplication.Status, Default: Disabled, Value: 'given(block.filter) ? value : null'}
          filter:
            To: Filter
            Value: 'given(value[0].tags) ? {And = {Prefix = value[0].prefix, TagFilters = pairs(value[0].tags)}} : {Prefix = given(value[0].prefix) ? value[0].prefix : ""}'
          source_selection_criteria:
            Type: Map
            Schema:
              sse_kms_encrypted_objects: {To: SourceSelectionCriteria.SseKmsEncryptedObjects.Status, Value: 'value[0].enabled ? "Enabled" : "Disabled"'}
          destination:
            To: Destination
            Type: Map
            Schema:
              bucket: Bucket
              storage_class: StorageClass
              account_id: Account
              replica_kms_key_id: EncryptionConfiguration.ReplicaKmsKeyID
              access_control_translation: {To: AccessControlTranslation, Type: Map, Schema: {owner: Owner}}
              metrics: {To: Metrics, Type: Map, Schema: {status: {To: Status, Default: Enabled}, minutes: {To: EventThreshold.Minutes, Default: 15}}}
              replication_time: {To: ReplicationTime, Type: Map, Schema: {status: {To: Status, Default: Enabled}, minutes: {To: Time.Minutes, Default: 15}}}
Set: {BucketName: name}
Cases:
  # Under an import the tag would be in the template before the custom resource is, and a rollback could then empty a live bucket.
  - When: 'helpers && !imported ? first(self.force_destroy, false) : false'
    Properties:
      force_destroy: {Warning: "a custom resource empties the bucket before it is deleted, if it has the tag stackferry:force-destroy, which the template adds. It removes no object lock"}
    Set: {Tags: '[{Key = "stackferry:force-destroy", Value = "true"}]'}
    Resources:
      Emptying:
        Type: Custom::EmptyBucket
        Set: {Bucket: ref()}
        Helper:
          Kind: empty_bucket
          Allow:
            - {Actions: [s3:GetBucketTagging, s3:ListBucketVersions, s3:DeleteObjectVersion], On: '[att("Arn"), "${att("Arn")}/*"]'}
Resources:
  Policy:
    Type: AWS::S3::BucketPolicy
    When: given(self.policy)
    Set: {Bucket: ref(), PolicyDocument: document(self.policy)}
Checks:
  - When: 'given(self.acl) ? self.acl != "private" : false'
    Argument: acl
    Warning: S3 refuses this ACL on a new bucket unless its ownership controls turn ACLs on, and a public one while public access is blocked
Identity: name
Attributes:
  id: {Value: ref(), Detached: name}
  bucket: {Value: ref(), Detached: name}
  arn: {To: Arn, Detached: 'given(name) ? "arn:${partition}:s3:::${name}" : null'}
  bucket_domain_name: {To: DomainName, Detached: 'given(name) ? "${name}.s3.${dns_suffix}" : null'}
  bucket_regional_domain_name: {To: RegionalDomainName, Detached: 'given(name) ? "${name}.s3.${region}.${dns_suffix}" : null'}
  region: {Value: region}
  bucket_region: {Value: region}
  bucket_namespace: {Value: '"global"'}
  force_destroy: {Value: "false"}
  tags: {Value: '{}'}
  website_endpoint: {Value: endpoint}
  website_domain: {Value: '"s3-website${split(".s3-website", endpoint)[1]}"'}
  hosted_zone_id:
    Value: 'try(website_zones[configured_region()], unsupported("the hosted zone of S3 websites is fixed for each region, and this one''s is not known; name the region in the provider block"))'
    Warning: this is the hosted zone for the region that the source names, so it is wrong if the stack is deployed to another
Checked:
  Against: requests
  Renamed: {NoncurrentVersionTransition.NoncurrentDays: NoncurrentVersionTransitions.TransitionInDays}
  Differences:
    - Sent: [acl=private]
      Reason: a bucket without an ACL is private
    - Sent: [acl=log-delivery-write]
      Written: [AccessControl=LogDeliveryWrite]
      Reason: CloudFormation has its own spelling of each canned ACL
    - ReadBack: [lifecycle_rule.expiration.days=300]
      Reason: days beside a date reach neither bucket, and only one who reads that block back gets them as written
    - ReadBack: [hosted_zone_id=Z3AQBSTGFYJSTF]
      Reason: the recording takes the zone's id for a random one, and replaces it
