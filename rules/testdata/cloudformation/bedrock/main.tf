provider "aws" { region = "us-east-1" }

resource "aws_bedrockagent_agent" "main" {
  agent_collaboration         = "DISABLED"
  agent_name                  = "example"
  agent_resource_role_arn     = "arn:aws:iam::111122223333:role/app"
  customer_encryption_key_arn = "arn:aws:kms:us-east-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab"
  description                 = "example"
  foundation_model            = "amazon.nova-lite-v1:0"
  idle_session_ttl_in_seconds = 60
  instruction                 = "Answer questions about orders, briefly and in plain words."
  skip_resource_in_use_check  = true
  tags                        = { team = "web" }
  guardrail_configuration = [{
    guardrail_identifier = "example"
    guardrail_version    = "1"
  }]
  memory_configuration = [{
    enabled_memory_types = ["SESSION_SUMMARY"]
    storage_days         = 1
    session_summary_configuration = [{
      max_recent_sessions = 1
    }]
  }]
  prompt_override_configuration = [{
    override_lambda = "arn:aws:lambda:us-east-1:111122223333:function:app"
    prompt_configurations = [{
      base_prompt_template = "example"
      parser_mode          = "DEFAULT"
      prompt_creation_mode = "DEFAULT"
      prompt_state         = "ENABLED"
      prompt_type          = "PRE_PROCESSING"
      inference_configuration = [{
        max_length     = 1
        stop_sequences = ["example"]
        temperature    = 1
        top_k          = 1
        top_p          = 1
      }]
    }]
  }]
}

resource "aws_bedrockagent_agent_action_group" "main" {
  action_group_name          = "example"
  action_group_state         = "ENABLED"
  agent_id                   = aws_bedrockagent_agent.main.id
  agent_version              = "DRAFT"
  description                = "example"
  prepare_agent              = true
  skip_resource_in_use_check = true
  action_group_executor {
    lambda = "arn:aws:lambda:us-east-1:111122223333:function:app"
  }
  function_schema {
    member_functions {
      functions {
        description = "example"
        name        = "example"
        parameters {
          description   = "example"
          map_block_key = "example"
          required      = true
          type          = "string"
        }
      }
    }
  }
}

resource "aws_bedrockagent_agent_action_group" "inline" {
  action_group_name = "inline"
  agent_id          = aws_bedrockagent_agent.main.id
  agent_version     = "DRAFT"
  action_group_executor {
    custom_control = "RETURN_CONTROL"
  }
  api_schema {
    payload = "openapi: 3.0.0"
  }
}

resource "aws_bedrockagent_agent_action_group" "stored" {
  action_group_name = "stored"
  agent_id          = aws_bedrockagent_agent.main.id
  agent_version     = "DRAFT"
  action_group_executor {
    lambda = "arn:aws:lambda:us-east-1:111122223333:function:app"
  }
  api_schema {
    s3 {
      s3_bucket_name = "schemas"
      s3_object_key  = "api.yaml"
    }
  }
}

resource "aws_bedrockagent_agent_action_group" "ask" {
  action_group_name             = "ask"
  agent_id                      = aws_bedrockagent_agent.main.id
  agent_version                 = "DRAFT"
  parent_action_group_signature = "AMAZON.UserInput"
}

resource "aws_bedrockagent_agent_alias" "main" {
  agent_alias_name      = "example"
  agent_id              = aws_bedrockagent_agent.main.id
  description           = "example"
  routing_configuration = [{ agent_version = "1", provisioned_throughput = null }]
  tags                  = { team = "web" }
}

output "alias" { value = aws_bedrockagent_agent_alias.main.id }

resource "aws_bedrockagent_agent" "unprepared" {
  agent_name              = "unprepared"
  agent_resource_role_arn = "arn:aws:iam::111122223333:role/app"
  foundation_model        = "amazon.nova-lite-v1:0"
  prepare_agent           = false
}

resource "aws_bedrockagent_agent_action_group" "prepares" {
  action_group_name             = "ask"
  agent_id                      = aws_bedrockagent_agent.unprepared.agent_id
  agent_version                 = "DRAFT"
  parent_action_group_signature = "AMAZON.UserInput"
}
