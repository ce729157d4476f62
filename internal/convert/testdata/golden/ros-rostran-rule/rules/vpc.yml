Version: '2020-06-01'
Type: Resource
ResourceType:
  From: alicloud_vpc
  To: ALIYUN::ECS::VPC
Properties:
  name: {To: VpcName}
  vpc_name: {To: VpcName}
  cidr_block: {To: CidrBlock}
  description: {Ignore: true}
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: {To: VpcId}
