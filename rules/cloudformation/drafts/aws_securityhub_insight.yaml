Version: 1
Draft: true
ResourceType: {From: aws_securityhub_insight, To: AWS::SecurityHub::Insight}
Properties:
  filters:
    To: Filters
    Type: Map
    Schema:
      aws_account_id:
        To: AwsAccountId
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      aws_account_name:
        To: AwsAccountName
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      company_name:
        To: CompanyName
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      compliance_associated_standards_id:
        To: ComplianceAssociatedStandardsId
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      compliance_security_control_id:
        To: ComplianceSecurityControlId
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      compliance_security_control_parameters_name:
        To: ComplianceSecurityControlParametersName
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      compliance_security_control_parameters_value:
        To: ComplianceSecurityControlParametersValue
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      compliance_status:
        To: ComplianceStatus
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      confidence:
        To: Confidence
        Type: List
        Schema:
          eq: Eq
          gte: Gte
          lte: Lte
      created_at:
        To: CreatedAt
        Type: List
        Schema:
          date_range:
            To: DateRange
            Type: Map
            Schema:
              unit: Unit
              value: Value
          end: End
          start: Start
      criticality:
        To: Criticality
        Type: List
        Schema:
          eq: Eq
          gte: Gte
          lte: Lte
      description:
        To: Description
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      finding_provider_fields_confidence:
        To: FindingProviderFieldsConfidence
        Type: List
        Schema:
          eq: Eq
          gte: Gte
          lte: Lte
      finding_provider_fields_criticality:
        To: FindingProviderFieldsCriticality
        Type: List
        Schema:
          eq: Eq
          gte: Gte
          lte: Lte
      finding_provider_fields_related_findings_id:
        To: FindingProviderFieldsRelatedFindingsId
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      finding_provider_fields_related_findings_product_arn:
        To: FindingProviderFieldsRelatedFindingsProductArn
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      finding_provider_fields_severity_label:
        To: FindingProviderFieldsSeverityLabel
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      finding_provider_fields_severity_original:
        To: FindingProviderFieldsSeverityOriginal
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      finding_provider_fields_types:
        To: FindingProviderFieldsTypes
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      first_observed_at:
        To: FirstObservedAt
        Type: List
        Schema:
          date_range:
            To: DateRange
            Type: Map
            Schema:
              unit: Unit
              value: Value
          end: End
          start: Start
      generator_id:
        To: GeneratorId
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      id:
        To: Id
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      keyword:
        To: Keyword
        Type: List
        Schema:
          value: Value
      last_observed_at:
        To: LastObservedAt
        Type: List
        Schema:
          date_range:
            To: DateRange
            Type: Map
            Schema:
              unit: Unit
              value: Value
          end: End
          start: Start
      malware_name:
        To: MalwareName
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      malware_path:
        To: MalwarePath
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      malware_state:
        To: MalwareState
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      malware_type:
        To: MalwareType
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      network_destination_domain:
        To: NetworkDestinationDomain
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      network_destination_ipv4:
        To: NetworkDestinationIpV4
        Type: List
        Schema:
          cidr: Cidr
      network_destination_ipv6:
        To: NetworkDestinationIpV6
        Type: List
        Schema:
          cidr: Cidr
      network_destination_port:
        To: NetworkDestinationPort
        Type: List
        Schema:
          eq: Eq
          gte: Gte
          lte: Lte
      network_direction:
        To: NetworkDirection
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      network_protocol:
        To: NetworkProtocol
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      network_source_domain:
        To: NetworkSourceDomain
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      network_source_ipv4:
        To: NetworkSourceIpV4
        Type: List
        Schema:
          cidr: Cidr
      network_source_ipv6:
        To: NetworkSourceIpV6
        Type: List
        Schema:
          cidr: Cidr
      network_source_mac:
        To: NetworkSourceMac
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      network_source_port:
        To: NetworkSourcePort
        Type: List
        Schema:
          eq: Eq
          gte: Gte
          lte: Lte
      note_text:
        To: NoteText
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      note_updated_at:
        To: NoteUpdatedAt
        Type: List
        Schema:
          date_range:
            To: DateRange
            Type: Map
            Schema:
              unit: Unit
              value: Value
          end: End
          start: Start
      note_updated_by:
        To: NoteUpdatedBy
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      process_launched_at:
        To: ProcessLaunchedAt
        Type: List
        Schema:
          date_range:
            To: DateRange
            Type: Map
            Schema:
              unit: Unit
              value: Value
          end: End
          start: Start
      process_name:
        To: ProcessName
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      process_parent_pid:
        To: ProcessParentPid
        Type: List
        Schema:
          eq: Eq
          gte: Gte
          lte: Lte
      process_path:
        To: ProcessPath
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      process_pid:
        To: ProcessPid
        Type: List
        Schema:
          eq: Eq
          gte: Gte
          lte: Lte
      process_terminated_at:
        To: ProcessTerminatedAt
        Type: List
        Schema:
          date_range:
            To: DateRange
            Type: Map
            Schema:
              unit: Unit
              value: Value
          end: End
          start: Start
      product_arn:
        To: ProductArn
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      product_fields:
        To: ProductFields
        Type: List
        Schema:
          comparison: Comparison
          key: Key
          value: Value
      product_name:
        To: ProductName
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      recommendation_text:
        To: RecommendationText
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      record_state:
        To: RecordState
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      related_findings_id:
        To: RelatedFindingsId
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      related_findings_product_arn:
        To: RelatedFindingsProductArn
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      resource_aws_ec2_instance_iam_instance_profile_arn:
        To: ResourceAwsEc2InstanceIamInstanceProfileArn
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      resource_aws_ec2_instance_image_id:
        To: ResourceAwsEc2InstanceImageId
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      resource_aws_ec2_instance_ipv4_addresses:
        To: ResourceAwsEc2InstanceIpV4Addresses
        Type: List
        Schema:
          cidr: Cidr
      resource_aws_ec2_instance_ipv6_addresses:
        To: ResourceAwsEc2InstanceIpV6Addresses
        Type: List
        Schema:
          cidr: Cidr
      resource_aws_ec2_instance_key_name:
        To: ResourceAwsEc2InstanceKeyName
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      resource_aws_ec2_instance_launched_at:
        To: ResourceAwsEc2InstanceLaunchedAt
        Type: List
        Schema:
          date_range:
            To: DateRange
            Type: Map
            Schema:
              unit: Unit
              value: Value
          end: End
          start: Start
      resource_aws_ec2_instance_subnet_id:
        To: ResourceAwsEc2InstanceSubnetId
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      resource_aws_ec2_instance_type:
        To: ResourceAwsEc2InstanceType
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      resource_aws_ec2_instance_vpc_id:
        To: ResourceAwsEc2InstanceVpcId
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      resource_aws_iam_access_key_created_at:
        To: ResourceAwsIamAccessKeyCreatedAt
        Type: List
        Schema:
          date_range:
            To: DateRange
            Type: Map
            Schema:
              unit: Unit
              value: Value
          end: End
          start: Start
      resource_aws_iam_access_key_status:
        To: ResourceAwsIamAccessKeyStatus
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      resource_aws_iam_access_key_user_name:
        To: ResourceAwsIamAccessKeyUserName
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      resource_aws_s3_bucket_owner_id:
        To: ResourceAwsS3BucketOwnerId
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      resource_aws_s3_bucket_owner_name:
        To: ResourceAwsS3BucketOwnerName
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      resource_container_image_id:
        To: ResourceContainerImageId
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      resource_container_image_name:
        To: ResourceContainerImageName
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      resource_container_launched_at:
        To: ResourceContainerLaunchedAt
        Type: List
        Schema:
          date_range:
            To: DateRange
            Type: Map
            Schema:
              unit: Unit
              value: Value
          end: End
          start: Start
      resource_container_name:
        To: ResourceContainerName
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      resource_details_other:
        To: ResourceDetailsOther
        Type: List
        Schema:
          comparison: Comparison
          key: Key
          value: Value
      resource_id:
        To: ResourceId
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      resource_partition:
        To: ResourcePartition
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      resource_region:
        To: ResourceRegion
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      resource_tags:
        To: ResourceTags
        Type: List
        Schema:
          comparison: Comparison
          key: Key
          value: Value
      resource_type:
        To: ResourceType
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      severity_label:
        To: SeverityLabel
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      source_url:
        To: SourceUrl
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      threat_intel_indicator_category:
        To: ThreatIntelIndicatorCategory
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      threat_intel_indicator_last_observed_at:
        To: ThreatIntelIndicatorLastObservedAt
        Type: List
        Schema:
          date_range:
            To: DateRange
            Type: Map
            Schema:
              unit: Unit
              value: Value
          end: End
          start: Start
      threat_intel_indicator_source:
        To: ThreatIntelIndicatorSource
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      threat_intel_indicator_source_url:
        To: ThreatIntelIndicatorSourceUrl
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      threat_intel_indicator_type:
        To: ThreatIntelIndicatorType
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      threat_intel_indicator_value:
        To: ThreatIntelIndicatorValue
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      title:
        To: Title
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      type:
        To: Type
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      updated_at:
        To: UpdatedAt
        Type: List
        Schema:
          date_range:
            To: DateRange
            Type: Map
            Schema:
              unit: Unit
              value: Value
          end: End
          start: Start
      verification_state:
        To: VerificationState
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      workflow_status:
        To: WorkflowStatus
        Type: List
        Schema:
          comparison: Comparison
          value: Value
  group_by_attribute: GroupByAttribute
  name: Name
Attributes:
  arn: InsightArn
  id: {Value: ref()}
# Unmapped: filters.user_defined_values
