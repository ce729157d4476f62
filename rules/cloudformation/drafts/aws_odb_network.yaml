Version: 1
Draft: true
ResourceType: {From: aws_odb_network, To: AWS::ODB::OdbNetwork}
Properties:
  availability_zone: AvailabilityZone
  availability_zone_id: AvailabilityZoneId
  backup_subnet_cidr: BackupSubnetCidr
  client_subnet_cidr: ClientSubnetCidr
  custom_domain_name: CustomDomainName
  default_dns_prefix: DefaultDnsPrefix
  delete_associated_resources: DeleteAssociatedResources
  display_name: DisplayName
  kms_access: KmsAccess
  kms_policy_document: KmsPolicyDocument
  s3_access: S3Access
  s3_policy_document: S3PolicyDocument
  sts_access: StsAccess
  sts_policy_document: StsPolicyDocument
  tags: {To: Tags, Handler: tags_dict_to_list}
  zero_etl_access: ZeroEtlAccess
Attributes:
  arn: OdbNetworkArn
  oci_network_anchor_id: OciNetworkAnchorId
  oci_resource_anchor_name: OciResourceAnchorName
  oci_vcn_url: OciVcnUrl
# Unmapped: cross_region_s3_restore_sources_access
