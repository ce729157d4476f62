Version: 1
Draft: true
ResourceType: {From: aws_mskconnect_worker_configuration, To: AWS::KafkaConnect::WorkerConfiguration}
Properties:
  description: Description
  name: Name
  properties_file_content: PropertiesFileContent
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: WorkerConfigurationArn
  id: {Value: ref()}
