Version: 1
Draft: true
ResourceType: {From: aws_timestreaminfluxdb_db_instance, To: AWS::Timestream::InfluxDBInstance}
Properties:
  allocated_storage: AllocatedStorage
  bucket: Bucket
  db_instance_type: DbInstanceType
  db_parameter_group_identifier: DbParameterGroupIdentifier
  db_storage_type: DbStorageType
  deployment_type: DeploymentType
  log_delivery_configuration:
    To: LogDeliveryConfiguration
    Type: Map
    Schema:
      s3_configuration:
        To: S3Configuration
        Type: Map
        Schema:
          bucket_name: BucketName
          enabled: Enabled
  name: Name
  network_type: NetworkType
  organization: Organization
  password: {To: Password, Secret: true}
  port: Port
  publicly_accessible: PubliclyAccessible
  tags: {To: Tags, Handler: tags_dict_to_list}
  username: Username
  vpc_security_group_ids: VpcSecurityGroupIds
  vpc_subnet_ids: VpcSubnetIds
Attributes:
  arn: Arn
  availability_zone: AvailabilityZone
  endpoint: Endpoint
  id: {Value: ref()}
  influx_auth_parameters_secret_arn: InfluxAuthParametersSecretArn
  secondary_availability_zone: SecondaryAvailabilityZone
# Unmapped: maintenance_schedule
