Version: 1
Draft: true
ResourceType: {From: aws_datasync_location_object_storage, To: AWS::DataSync::LocationObjectStorage}
Properties:
  access_key: AccessKey
  agent_arns: AgentArns
  bucket_name: BucketName
  secret_key: {To: SecretKey, Secret: true}
  server_certificate: ServerCertificate
  server_hostname: ServerHostname
  server_port: ServerPort
  server_protocol: ServerProtocol
  subdirectory: Subdirectory
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: {Value: ref()}
  id: {Value: ref()}
