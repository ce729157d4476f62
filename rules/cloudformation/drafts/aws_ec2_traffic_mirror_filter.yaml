Version: 1
Draft: true
ResourceType: {From: aws_ec2_traffic_mirror_filter, To: AWS::EC2::TrafficMirrorFilter}
Properties:
  description: Description
  network_services: NetworkServices
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: {Value: '"arn:${partition}:ec2:${region}:${account}:traffic-mirror-filter/${ref()}"'}
  id: {Value: ref()}
