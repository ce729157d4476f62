Version: 1
ResourceType: {From: aws_bedrockagent_agent_action_group}
Properties:
  action_group_name: ActionGroups.0.ActionGroupName
  action_group_state: ActionGroups.0.ActionGroupState
  description: ActionGroups.0.Description
  parent_action_group_signature: ActionGroups.0.ParentActionGroupSignature
  skip_resource_in_use_check: ActionGroups.0.SkipResourceInUseCheckOnDelete
  agent_version: {Only: [DRAFT], Harmless: an agent's action groups are those of its draft}
  # The agent is prepared if either it or one of its groups asks for that.
  prepare_agent: {To: AutoPrepare, Default: true, Value: 'value ? true : null'}
  action_group_executor: {To: ActionGroups.0.ActionGroupExecutor, Type: Map, Schema: {custom_control: CustomControl, lambda: Lambda}}
  api_schema:
    To: ActionGroups.0.ApiSchema
    Type: Map
    Schema:
      payload: Payload
      s3: {To: S3, Type: Map, Schema: {s3_bucket_name: S3BucketName, s3_object_key: S3ObjectKey}}
  function_schema:
    To: ActionGroups.0.FunctionSchema
    Type: Map
    Schema:
      member_functions:
        Type: Map
        Schema:
          functions:
            To: Functions
            Type: List
            Schema:
              name: Name
              description: Description
              parameters: {To: Parameters, Value: '{for p in value : p.map_block_key => {Type = p.type, Description = p.description, Required = p.required}}'}
Fold:
  - {Into: self.agent_id, Type: aws_bedrockagent_agent}
Checks:
  - When: 'self.prepare_agent && mentions(first(peer(self.agent_id, "prepare_agent"), "true"), "false")'
    Argument: prepare_agent
    Warning: the agent's own prepare_agent is false, so the stack does not prepare it as this group would; prepare it after deployment
