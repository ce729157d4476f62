Version: 1
Draft: true
ResourceType: {From: aws_sagemaker_device_fleet, To: AWS::SageMaker::DeviceFleet}
Properties:
  description: Description
  device_fleet_name: DeviceFleetName
  output_config:
    To: OutputConfig
    Type: Map
    Schema:
      kms_key_id: KmsKeyId
      s3_output_location: S3OutputLocation
  role_arn: RoleArn
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: {Value: ref()}
# Unmapped: enable_iot_role_alias
