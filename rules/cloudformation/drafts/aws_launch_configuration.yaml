Version: 1
Draft: true
ResourceType: {From: aws_launch_configuration, To: AWS::AutoScaling::LaunchConfiguration}
Properties:
  associate_public_ip_address: AssociatePublicIpAddress
  ebs_optimized: EbsOptimized
  iam_instance_profile: IamInstanceProfile
  image_id: ImageId
  instance_type: InstanceType
  key_name: KeyName
  metadata_options:
    To: MetadataOptions
    Type: Map
    Schema:
      http_endpoint: HttpEndpoint
      http_put_response_hop_limit: HttpPutResponseHopLimit
      http_tokens: HttpTokens
  name: LaunchConfigurationName
  placement_tenancy: PlacementTenancy
  security_groups: SecurityGroups
  spot_price: SpotPrice
Attributes:
  name: {Value: ref()}
# Unmapped: ebs_block_device, enable_monitoring, ephemeral_block_device, name_prefix, root_block_device, user_data, user_data_base64
