Version: 1
Draft: true
ResourceType: {From: aws_glue_dev_endpoint, To: AWS::Glue::DevEndpoint}
Properties:
  arguments: Arguments
  extra_jars_s3_path: ExtraJarsS3Path
  extra_python_libs_s3_path: ExtraPythonLibsS3Path
  glue_version: GlueVersion
  name: EndpointName
  number_of_nodes: NumberOfNodes
  number_of_workers: NumberOfWorkers
  public_key: PublicKey
  public_keys: PublicKeys
  role_arn: RoleArn
  security_configuration: SecurityConfiguration
  security_group_ids: SecurityGroupIds
  subnet_id: SubnetId
  tags: Tags
  worker_type: WorkerType
Attributes:
  id: {Value: ref()}
