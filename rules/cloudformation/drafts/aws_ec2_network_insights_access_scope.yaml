Version: 1
Draft: true
ResourceType: {From: aws_ec2_network_insights_access_scope, To: AWS::EC2::NetworkInsightsAccessScope}
Properties:
  exclude_paths:
    To: ExcludePaths
    Type: List
    Schema:
      destination:
        To: Destination
        Type: Map
        Schema:
          packet_header_statement:
            To: PacketHeaderStatement
            Type: Map
            Schema:
              destination_addresses: DestinationAddresses
              destination_ports: DestinationPorts
              destination_prefix_lists: DestinationPrefixLists
              protocols: Protocols
              source_addresses: SourceAddresses
              source_ports: SourcePorts
              source_prefix_lists: SourcePrefixLists
          resource_statement:
            To: ResourceStatement
            Type: Map
            Schema:
              resource_types: ResourceTypes
              resources: Resources
      source:
        To: Source
        Type: Map
        Schema:
          packet_header_statement:
            To: PacketHeaderStatement
            Type: Map
            Schema:
              destination_addresses: DestinationAddresses
              destination_ports: DestinationPorts
              destination_prefix_lists: DestinationPrefixLists
              protocols: Protocols
              source_addresses: SourceAddresses
              source_ports: SourcePorts
              source_prefix_lists: SourcePrefixLists
          resource_statement:
            To: ResourceStatement
            Type: Map
            Schema:
              resource_types: ResourceTypes
              resources: Resources
      through_resources:
        To: ThroughResources
        Type: List
        Schema:
          resource_statement:
            To: ResourceStatement
            Type: Map
            Schema:
              resource_types: ResourceTypes
              resources: Resources
  match_paths:
    To: MatchPaths
    Type: List
    Schema:
      destination:
        To: Destination
        Type: Map
        Schema:
          packet_header_statement:
            To: PacketHeaderStatement
            Type: Map
            Schema:
              destination_addresses: DestinationAddresses
              destination_ports: DestinationPorts
              destination_prefix_lists: DestinationPrefixLists
              protocols: Protocols
              source_addresses: SourceAddresses
              source_ports: SourcePorts
              source_prefix_lists: SourcePrefixLists
          resource_statement:
            To: ResourceStatement
            Type: Map
            Schema:
              resource_types: ResourceTypes
              resources: Resources
      source:
        To: Source
        Type: Map
        Schema:
          packet_header_statement:
            To: PacketHeaderStatement
            Type: Map
            Schema:
              destination_addresses: DestinationAddresses
              destination_ports: DestinationPorts
              destination_prefix_lists: DestinationPrefixLists
              protocols: Protocols
              source_addresses: SourceAddresses
              source_ports: SourcePorts
              source_prefix_lists: SourcePrefixLists
          resource_statement:
            To: ResourceStatement
            Type: Map
            Schema:
              resource_types: ResourceTypes
              resources: Resources
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: NetworkInsightsAccessScopeArn
  id: {Value: ref()}
