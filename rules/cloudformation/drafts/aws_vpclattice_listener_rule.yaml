Version: 1
Draft: true
ResourceType: {From: aws_vpclattice_listener_rule, To: AWS::VpcLattice::Rule}
Properties:
  action:
    To: Action
    Type: Map
    Schema:
      fixed_response:
        To: FixedResponse
        Type: Map
        Schema:
          status_code: StatusCode
      forward:
        To: Forward
        Type: Map
        Schema:
          target_groups:
            To: TargetGroups
            Type: List
            Schema:
              target_group_identifier: TargetGroupIdentifier
              weight: Weight
  listener_identifier: ListenerIdentifier
  match:
    To: Match
    Type: Map
    Schema:
      http_match:
        To: HttpMatch
        Type: Map
        Schema:
          header_matches:
            To: HeaderMatches
            Type: List
            Schema:
              case_sensitive: CaseSensitive
              match:
                To: Match
                Type: Map
                Schema:
                  contains: Contains
                  exact: Exact
                  prefix: Prefix
              name: Name
          method: Method
          path_match:
            To: PathMatch
            Type: Map
            Schema:
              case_sensitive: CaseSensitive
              match:
                To: Match
                Type: Map
                Schema:
                  exact: Exact
                  prefix: Prefix
  name: Name
  priority: Priority
  service_identifier: ServiceIdentifier
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
