variable "environment" {
  description = "The environment's name, which is part of every resource's name."
  type        = string
}
