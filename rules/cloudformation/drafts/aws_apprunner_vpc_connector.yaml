Version: 1
Draft: true
ResourceType: {From: aws_apprunner_vpc_connector, To: AWS::AppRunner::VpcConnector}
Properties:
  security_groups: SecurityGroups
  subnets: Subnets
  tags: {To: Tags, Handler: tags_dict_to_list}
  vpc_connector_name: VpcConnectorName
Attributes:
  arn: VpcConnectorArn
  id: {Value: ref()}
  vpc_connector_revision: VpcConnectorRevision
