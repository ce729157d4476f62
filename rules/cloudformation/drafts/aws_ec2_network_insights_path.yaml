Version: 1
Draft: true
ResourceType: {From: aws_ec2_network_insights_path, To: AWS::EC2::NetworkInsightsPath}
Properties:
  destination: Destination
  destination_ip: DestinationIp
  destination_port: DestinationPort
  filter_at_destination:
    To: FilterAtDestination
    Type: Map
    Schema:
      destination_address: DestinationAddress
      destination_port_range:
        To: DestinationPortRange
        Type: Map
        Schema:
          from_port: FromPort
          to_port: ToPort
      source_address: SourceAddress
      source_port_range:
        To: SourcePortRange
        Type: Map
        Schema:
          from_port: FromPort
          to_port: ToPort
  filter_at_source:
    To: FilterAtSource
    Type: Map
    Schema:
      destination_address: DestinationAddress
      destination_port_range:
        To: DestinationPortRange
        Type: Map
        Schema:
          from_port: FromPort
          to_port: ToPort
      source_address: SourceAddress
      source_port_range:
        To: SourcePortRange
        Type: Map
        Schema:
          from_port: FromPort
          to_port: ToPort
  protocol: Protocol
  source: Source
  source_ip: SourceIp
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: NetworkInsightsPathArn
  destination_arn: DestinationArn
  id: {Value: ref()}
  source_arn: SourceArn
