Version: 1
Draft: true
ResourceType: {From: aws_verifiedpermissions_policy, To: AWS::VerifiedPermissions::Policy}
Properties:
  definition:
    To: Definition
    Type: Map
    Schema:
      static:
        To: Static
        Type: Map
        Schema:
          description: Description
          statement: Statement
      template_linked:
        To: TemplateLinked
        Type: Map
        Schema:
          policy_template_id: PolicyTemplateId
          principal:
            To: Principal
            Type: Map
            Schema:
              entity_id: EntityId
              entity_type: EntityType
          resource:
            To: Resource
            Type: Map
            Schema:
              entity_id: EntityId
              entity_type: EntityType
  policy_store_id: PolicyStoreId
Attributes:
  policy_id: PolicyId
