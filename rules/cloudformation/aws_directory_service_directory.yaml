Version: 1
ResourceType: {From: aws_directory_service_directory, To: AWS::DirectoryService::SimpleAD}
Properties:
  type: {Default: SimpleAD}
  name: Name
  password: {To: Password, Secret: true}
  short_name: ShortName
  enable_sso: EnableSso
  alias: {Unsupported: CloudFormation cannot choose a directory's alias}
  vpc_settings: {To: VpcSettings, Type: Map, Schema: {subnet_ids: SubnetIds, vpc_id: VpcId}}
Attributes:
  id: {Value: ref()}
  dns_ip_addresses: DnsIpAddresses
Cases:
  - When: self.type == "MicrosoftAD"
    To: AWS::DirectoryService::MicrosoftAD
    Properties:
      edition: Edition
  - When: self.type == "SimpleAD"
    Properties:
      size: {To: Size, Default: Large}
      description: Description
      tags: {To: Tags, Handler: tags_dict_to_list}
  - When: self.type == "ADConnector"
    Unsupported: CloudFormation has no type for a connector
