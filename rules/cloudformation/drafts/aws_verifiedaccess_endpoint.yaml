Version: 1
Draft: true
ResourceType: {From: aws_verifiedaccess_endpoint, To: AWS::EC2::VerifiedAccessEndpoint}
Properties:
  application_domain: ApplicationDomain
  attachment_type: AttachmentType
  cidr_options:
    To: CidrOptions
    Type: Map
    Schema:
      cidr: Cidr
      port_range:
        To: PortRanges
        Type: List
        Schema:
          from_port: FromPort
          to_port: ToPort
      protocol: Protocol
      subnet_ids: SubnetIds
  description: Description
  domain_certificate_arn: DomainCertificateArn
  endpoint_domain_prefix: EndpointDomainPrefix
  endpoint_type: EndpointType
  load_balancer_options:
    To: LoadBalancerOptions
    Type: Map
    Schema:
      load_balancer_arn: LoadBalancerArn
      port: Port
      port_range:
        To: PortRanges
        Type: List
        Schema:
          from_port: FromPort
          to_port: ToPort
      protocol: Protocol
      subnet_ids: SubnetIds
  network_interface_options:
    To: NetworkInterfaceOptions
    Type: Map
    Schema:
      network_interface_id: NetworkInterfaceId
      port: Port
      port_range:
        To: PortRanges
        Type: List
        Schema:
          from_port: FromPort
          to_port: ToPort
      protocol: Protocol
  policy_document: PolicyDocument
  rds_options:
    To: RdsOptions
    Type: Map
    Schema:
      port: Port
      protocol: Protocol
      rds_db_cluster_arn: RdsDbClusterArn
      rds_db_instance_arn: RdsDbInstanceArn
      rds_db_proxy_arn: RdsDbProxyArn
      rds_endpoint: RdsEndpoint
      subnet_ids: SubnetIds
  security_group_ids: SecurityGroupIds
  sse_specification:
    To: SseSpecification
    Type: Map
    Schema:
      customer_managed_key_enabled: CustomerManagedKeyEnabled
      kms_key_arn: KmsKeyArn
  tags: {To: Tags, Handler: tags_dict_to_list}
  verified_access_group_id: VerifiedAccessGroupId
Attributes:
  device_validation_domain: DeviceValidationDomain
  endpoint_domain: EndpointDomain
  id: {Value: ref()}
  verified_access_instance_id: VerifiedAccessInstanceId
