Version: 1
Draft: true
ResourceType: {From: aws_s3_bucket, To: AWS::S3::Bucket}
Properties:
  bucket_namespace: BucketNamespace
  object_lock_configuration:
    To: ObjectLockConfiguration
    Type: Map
    Schema:
      object_lock_enabled: ObjectLockEnabled
      rule:
        To: Rule
        Type: Map
        Schema:
          default_retention:
            To: DefaultRetention
            Type: Map
            Schema:
              days: Days
              mode: Mode
              years: Years
  object_lock_enabled: ObjectLockEnabled
  replication_configuration:
    To: ReplicationConfiguration
    Type: Map
    Schema:
      role: Role
      rules:
        To: Rules
        Type: List
        Schema:
          destination:
            To: Destination
            Type: Map
            Schema:
              access_control_translation:
                To: AccessControlTranslation
                Type: Map
                Schema:
                  owner: Owner
              bucket: Bucket
              metrics:
                To: Metrics
                Type: Map
                Schema:
                  status: Status
              replication_time:
                To: ReplicationTime
                Type: Map
                Schema:
                  status: Status
              storage_class: StorageClass
          filter:
            To: Filter
            Type: Map
            Schema:
              prefix: Prefix
          id: Id
          prefix: Prefix
          priority: Priority
          status: Status
  tags: {To: Tags, Handler: tags_dict_to_list}
  website:
    To: WebsiteConfiguration
    Type: Map
    Schema:
      error_document: ErrorDocument
      index_document: IndexDocument
Attributes:
  arn: Arn
  bucket_domain_name: DomainName
  bucket_regional_domain_name: RegionalDomainName
# Unmapped: acceleration_status, acl, bucket, bucket_prefix, cors_rule, force_destroy, grant, lifecycle_rule, logging, policy, replication_configuration.rules.delete_marker_replication_status, replication_configuration.rules.destination.account_id, replication_configuration.rules.destination.metrics.minutes, replication_configuration.rules.destination.replica_kms_key_id, replication_configuration.rules.destination.replication_time.minutes, replication_configuration.rules.filter.tags, replication_configuration.rules.source_selection_criteria, request_payer, server_side_encryption_configuration, versioning, website.redirect_all_requests_to, website.routing_rules
